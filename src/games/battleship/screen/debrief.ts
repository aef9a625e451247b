// The result: how the game ended, each side's shots, and what the admiral would have needed.

import type { Clock } from "../../../engine/clock.ts";
import { resultFor } from "../../../engine/outcome.ts";
import type { Outcome, Seat } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { ResultCard } from "../../../kit/play.ts";
import type { Line, Span } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import { count, padded, textWidth, truncate, wrap } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { admiralAttack } from "../bots/coach.ts";
import { describeVerdict, type Peer } from "../online/peer.ts";
import { opponentOf, REASONS } from "../rules/rules.ts";
import type { Battleship, SeaView, View } from "../rules/types.ts";
import { type Narrator, remarkText } from "../wording.ts";
import { wrapWithin } from "./margins.ts";
import { workInSlices } from "./slices.ts";
import type { Story } from "./story.ts";

const BORDER = 2;
const MOST_TEXT_WIDTH = 100;
const MOST_REMARK_ROWS = 3;
const FRESH_LOG_LINES = 3;
const BAR_WIDTH = { least: 10, most: 30 };
/** The headline's gaps, and " WINS!". */
const HEADLINE_GAPS = 12;

/** A number of shots, and a sentence that says whose they are. */
interface Tally {
  readonly shots: number;
  readonly text: string;
  readonly color: Role;
  readonly style: Style;
}

export class Debrief {
  readonly #table: Table<Battleship>;
  readonly #narrator: Narrator;
  readonly #story: Story;
  readonly #peer: Peer | undefined;
  readonly #outcome: Outcome;
  readonly #view: View;
  readonly #standing: string | undefined;
  #admiralShots = 0;

  /** Without a `clock` to think by, the admiral is left out. `standing` tells of any series. */
  constructor(
    table: Table<Battleship>,
    outcome: Outcome,
    narrator: Narrator,
    story: Story,
    clock: Clock | undefined,
    peer: Peer | undefined,
    standing: string | undefined,
  ) {
    this.#standing = standing;
    this.#peer = peer;
    this.#story = story;
    this.#table = table;
    this.#narrator = narrator;
    this.#outcome = outcome;
    this.#view = table.view();
    const { rules, enemy } = this.#view;
    if (enemy.ships && clock) this.#watchAdmiral(admiralAttack(rules, enemy.ships), clock);
  }

  /** Of a card this wide. */
  height(width: number): number {
    return this.#lines(width).length + BORDER;
  }

  card(area: Rect): ResultCard {
    const { winner, reason } = this.#outcome;
    const { seat } = this.#table;
    const result = resultFor(this.#outcome, seat, this.#table.players.length);
    const card = { lines: this.#lines(area.width, area.height - BORDER), area, result };
    if (winner === null)
      return { ...card, headline: reason === "abandoned" ? "ABANDONED" : "NO WINNER" };
    if (this.#narrator.isYou(seat)) return card;
    const name = truncate(this.#narrator.name(winner).toUpperCase(), area.width - HEADLINE_GAPS);
    return { ...card, result: "won", headline: `${name} WINS!` };
  }

  /** In too few `rows` the tallies give way, the last first. Without, it takes the fewest it can. */
  #lines(cardWidth: number, rows?: number): Line[] {
    const width = Math.min(MOST_TEXT_WIDTH, cardWidth - BORDER - 2);
    const summary = [...this.#summary(width), ...this.#series(width)];
    const lastWord = this.#lastWord(width);
    const tallies = this.#tallies();
    const room = (rows ?? Number.POSITIVE_INFINITY) - summary.length - lastWord.length;
    while (tallies.length > 0 && tallyLines(tallies, width).length > room) tallies.pop();
    const hasSpareRows =
      rows !== undefined && tallyLines(tallies, width).length + tallies.length <= room;
    const middle = tallyLines(tallies, width, hasSpareRows);
    return [...summary, ...middle, ...lastWord].slice(0, rows);
  }

  /** A sunk fleet needs no more words than the tallies give it. */
  #summary(width: number): Line[] {
    const isSunk = this.#outcome.reason === REASONS.sunk;
    const ending = isSunk ? [] : wrap(this.#narrator.ending(this.#outcome, this.#table), width);
    const peer = this.#peer;
    if (!peer?.verdict) return ending;
    const isVerified = peer.verdict.word === "verified";
    const verdict = wrap(describeVerdict(peer.verdict, peer.name), width).map(
      (line): Line => [[line, { color: isVerified ? "good" : "warning" }]],
    );
    return isVerified ? [...ending, ...verdict] : verdict;
  }

  #series(width: number): Line[] {
    if (!this.#standing) return [];
    const rows = wrap(this.#standing, width);
    return rows.map((row) => [[row, { color: "warning", bold: true }]]);
  }

  #tallies(): Tally[] {
    const { enemy, own } = this.#view;
    const { seat } = this.#table;
    const sides = [this.#tallyOf(seat, enemy), this.#tallyOf(opponentOf(seat), own)];
    if (this.#outcome.winner === opponentOf(seat)) sides.reverse();
    const fired = sides.filter(({ shots }) => shots > 0);
    if (this.#admiralShots === 0 || enemy.shots.length === 0) return fired;
    const shots = this.#admiralShots;
    const whose = this.#narrator.isYou(seat) ? "your" : this.#narrator.whose(seat);
    const text = `In ${whose} place, the admiral would need ${count(shots, "shot")}.`;
    return [...fired, { shots, text, color: "accent", style: { color: "muted" } }];
  }

  #tallyOf(seat: Seat, { shots: { length: shots }, afloat }: SeaView): Tally {
    const name = this.#narrator.name(seat);
    if (afloat.length === 0) {
      const text = `${name} needed ${count(shots, "shot")} to win.`;
      return { shots, text, color: "good", style: { bold: true } };
    }
    const sunk = count(this.#view.rules.fleet.length - afloat.length, "ship");
    const text = `${name} sank ${sunk} in ${count(shots, "shot")}.`;
    return { shots, text, color: "info", style: {} };
  }

  /** The card hides the log, so the latest chat is repeated on it while it is fresh. */
  #lastWord(width: number): Line[] {
    const peer = this.#peer;
    const remark = peer?.verdict?.word === "verified" ? peer.remarks.at(-1) : undefined;
    const text = remark && remarkText(remark);
    if (!text || !this.#story.log.slice(-FRESH_LOG_LINES).some((line) => line.text === text))
      return [];
    return wrapWithin(text, width, MOST_REMARK_ROWS).map((row) => [[row, { color: "rose" }]]);
  }

  #watchAdmiral(attack: Generator<number, void>, clock: Clock): void {
    workInSlices(clock, () => {
      const { done, value } = attack.next();
      if (!done) this.#admiralShots = value;
      return !done;
    });
  }
}

/** Each sentence has a bar before it, or else under it, where there is room. */
function tallyLines(tallies: readonly Tally[], width: number, hasSpareRows = false): Line[] {
  const widest = Math.max(...tallies.map(({ text }) => textWidth(text)));
  const beside = Math.min(BAR_WIDTH.most, width - widest - 2);
  const most = Math.max(...tallies.map(({ shots }) => shots));
  return tallies.flatMap(({ shots, text, color, style }): Line[] => {
    const bar = (length: number): Span[] => gauge(shots / most, length, color);
    if (beside >= BAR_WIDTH.least) return [[...bar(beside), "  ", [padded(text, widest), style]]];
    const sentence = wrap(text, width).map((line): Line => [[line, style]]);
    return hasSpareRows ? [...sentence, bar(Math.min(BAR_WIDTH.most, width))] : sentence;
  });
}
