// The result: how the game ended, and the player's shots beside the admiral's for the same fleet.

import type { Clock } from "../../../engine/clock.ts";
import { resultFor } from "../../../engine/outcome.ts";
import type { Outcome } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { ResultCard } from "../../../kit/play.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Size } from "../../../ui/geometry.ts";
import { count, textWidth, truncate, wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { gauge } from "../../../ui/widgets/gauge.ts";
import { admiralAttack } from "../bots/coach.ts";
import { describeVerdict, type Peer } from "../online/peer.ts";
import type { Battleship, View } from "../rules/types.ts";
import { type Narrator, remarkText } from "../wording.ts";
import type { Story } from "./story.ts";

/** The admiral's game is played in slices, so that keys are heard on a large sea too. */
const SLICE_MS = 25;
const LEAST_HEIGHT = 5;
const TEXT_WIDTH = 74;
const MOST_TEXT_ROWS = 3;
const FRESH_LOG_LINES = 3;
const COLUMNS = { name: 10, bar: 24, words: 30 };

export class Debrief {
  readonly #table: Table<Battleship>;
  readonly #narrator: Narrator;
  readonly #story: Story;
  readonly #peer: Peer | undefined;
  readonly #outcome: Outcome;
  readonly #view: View;
  #admiralShots = 0;

  constructor(
    table: Table<Battleship>,
    outcome: Outcome,
    narrator: Narrator,
    story: Story,
    clock: Clock,
    peer: Peer | undefined,
  ) {
    this.#peer = peer;
    this.#story = story;
    this.#table = table;
    this.#narrator = narrator;
    this.#outcome = outcome;
    this.#view = table.view();
    const { rules, enemy } = this.#view;
    if (enemy.ships) this.#watchAdmiral(admiralAttack(rules, enemy.ships), clock);
  }

  get height(): number {
    return Math.max(LEAST_HEIGHT, this.#lines().length + 2);
  }

  card(screen: Size): ResultCard {
    const { winner, reason } = this.#outcome;
    const { seat } = this.#table;
    const { height } = this;
    const area = { x: 1, y: screen.height - height, width: screen.width - 2, height };
    const result = resultFor(this.#outcome, seat, this.#table.players.length);
    const card = { lines: this.#lines(), area, result };
    if (winner === null)
      return { ...card, headline: reason === "abandoned" ? "ABANDONED" : "NO WINNER" };
    if (this.#narrator.isYou(seat)) return card;
    return {
      ...card,
      result: "won",
      headline: `${this.#narrator.name(winner).toUpperCase()} WINS!`,
    };
  }

  #lines(): Line[] {
    return [...this.#summary(), ...this.#comparison(), ...this.#lastWord()];
  }

  #summary(): Line[] {
    const ending = this.#narrator.ending(this.#outcome, this.#table);
    const peer = this.#peer;
    if (!peer?.verdict) return wrap(ending, TEXT_WIDTH).slice(0, MOST_TEXT_ROWS);
    const verdict = describeVerdict(peer.verdict, peer.name);
    if (peer.verdict.word === "verified") return [ending, [[verdict, { color: "good" }]]];
    return wrap(verdict, TEXT_WIDTH).map((line) => [[line, { color: "warning" }]]);
  }

  #comparison(): Line[] {
    const { enemy } = this.#view;
    if (!enemy.ships || enemy.shots.length === 0) return [];
    const longest = Math.max(enemy.shots.length, this.#admiralShots);
    const row = (who: string, shots: number, color: Role, remark: string): Line => {
      const name = truncate(who, COLUMNS.name - 1);
      return [
        name + " ".repeat(COLUMNS.name - textWidth(name)),
        ...gauge(shots / longest, COLUMNS.bar, color),
        [` ${count(shots, "shot")}${remark}`.padEnd(COLUMNS.words), { color: "muted" }],
      ];
    };
    const isYou = this.#narrator.isYou(this.#table.seat);
    const left = enemy.afloat.length > 0 ? `, ${count(enemy.afloat.length, "ship")} left` : "";
    return [
      row(this.#narrator.name(this.#table.seat), enemy.shots.length, "info", left),
      row(
        "Admiral",
        this.#admiralShots,
        "accent",
        isYou ? " in your place" : " for the same fleet",
      ),
    ];
  }

  /** The card hides the log, so the latest chat is repeated on it while it is fresh. */
  #lastWord(): Line[] {
    const peer = this.#peer;
    const remark = peer?.verdict?.word === "verified" ? peer.remarks.at(-1) : undefined;
    const text = remark && remarkText(remark);
    if (!text || !this.#story.log.slice(-FRESH_LOG_LINES).some((line) => line.text === text))
      return [];
    return wrap(text, TEXT_WIDTH)
      .slice(0, MOST_TEXT_ROWS)
      .map((row) => [[row, { color: "rose" }]]);
  }

  #watchAdmiral(attack: Generator<number, void>, clock: Clock): void {
    const deadline = clock.now() + SLICE_MS;
    while (clock.now() < deadline) {
      const { done, value } = attack.next();
      if (done) return;
      this.#admiralShots = value;
    }
    clock.after(0, () => this.#watchAdmiral(attack, clock));
  }
}
