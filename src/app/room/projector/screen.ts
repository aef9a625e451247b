// The room as a class sees it on the wall. It follows what is going on, so nobody need touch it.

import type { TableInfo } from "../../../net/room/news.ts";
import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import { escapeHint } from "../../../ui/hints.ts";
import { arrowOf, type Key } from "../../../ui/keys.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import {
  type Hint,
  type Scene,
  type Screen,
  STANDARD_SIZE,
  type TouchControls,
} from "../../../ui/screen.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { count, wrapWithin } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { presenceLine } from "../presence.ts";
import type { Stay } from "../stay.ts";
import {
  colorOf,
  isCallingPlayers,
  minutesAndSeconds,
  placeOf,
  racerNote,
  resultInWords,
  titleOf,
} from "../wording.ts";
import { drawArrivals } from "./arrivals.ts";
import { BIG_PITCH, bigText } from "./big-text.ts";
import { InvitationCard } from "./invitation.ts";
import { drawRanking } from "./ranking.ts";

/** From this width, latecomers can read how to get in beside whatever else is shown. */
const WIDTH_FOR_SIDE = 116;
const SIDE_WIDTH = 37;
const HEIGHT_FOR_LATEST = 20;
const HEIGHT_FOR_BIG_CLOCK = 28;
const SECOND_MS = 1000;

/** A number is the table of a race. */
type Slide = "invitation" | "leaders" | number;

export class Projector implements Screen {
  readonly #stay: Stay;
  readonly #close: () => void;
  /** Results from before it was switched on do not take the invitation's place. */
  readonly #firstSeenResult: string | undefined;
  #held: Slide | undefined;
  #card: InvitationCard | undefined;

  constructor(scene: Scene, close: () => void, stay: Stay) {
    this.#stay = stay;
    this.#close = close;
    this.#firstSeenResult = stay.client.state.board.recent[0]?.finishedAt;
    this.#tick(scene);
  }

  hints(): readonly Hint[] {
    return [
      { keys: "←→", does: "other views", press: "right" },
      ...(this.#held === undefined ? [] : [{ keys: "Space", does: "follow", press: "space" }]),
      escapeHint("close"),
    ];
  }

  touch(): TouchControls {
    const follow = this.#held === undefined ? [] : [button("Follow", "space")];
    return { rows: [[button("Close", "escape"), ...follow, button("Next view", "right")]] };
  }

  key(key: Key): void {
    const arrow = arrowOf(key);
    if (key.name === "escape") this.#close();
    else if (key.name === "space") this.#held = undefined;
    else if (arrow) {
      const slides = this.#slides;
      const step = arrow === "left" || arrow === "up" ? -1 : 1;
      this.#held = slides.at((slides.indexOf(this.#slide) + step) % slides.length);
    }
  }

  draw(canvas: Canvas): void {
    const slide = this.#slide;
    const race = this.#race;
    const clock = this.#clock;
    const { offers, client } = this.#stay;
    titleBar(canvas, {
      title: race ? titleOf(offers, race.game) : slide === "leaders" ? "Leaders" : "Parlor",
      color: race ? colorOf(offers, race.game) : "accent",
      detail: race && `${race.phase === "over" ? "Final standings" : "Live"}: ${race.description}`,
      status:
        clock && client.connection === "connected"
          ? [[`${clock} left`, { color: "warning", bold: true }]]
          : presenceLine(client),
    });
    const margin = canvas.width < 80 ? 1 : 2;
    const top = canvas.height > STANDARD_SIZE.height ? 2 : 1;
    const body = canvas.region({
      x: margin,
      y: top,
      width: canvas.width - 2 * margin,
      height: canvas.height - top,
    });
    if (slide === "invitation") this.#drawInvitation(body);
    else if (race) {
      const racers = (race.racers ?? []).map((each) => ({
        ...each,
        detail: racerNote(each, race),
      }));
      drawRanking(withClock(this.#withSide(body), clock), racers, colorOf(offers, race.game));
    } else this.#drawLeaders(this.#withSide(body));
  }

  /** The one on show. */
  get #race(): TableInfo | undefined {
    const slide = this.#slide;
    return this.#races.find(({ id }) => id === slide);
  }

  get #msLeft(): number | undefined {
    const { client } = this.#stay;
    const endsInMs = this.#race?.endsInMs;
    return endsInMs && Math.max(0, endsInMs - (client.now() - client.state.tablesHeardAt));
  }

  get #clock(): string | undefined {
    const ms = this.#msLeft;
    return ms === undefined ? undefined : minutesAndSeconds(ms);
  }

  /** Any timer redraws, and so moves the clock on. */
  #tick(scene: Scene): void {
    scene.after((this.#msLeft ?? 0) % SECOND_MS || SECOND_MS, () => this.#tick(scene));
  }

  /** The one that most deserves the wall comes first: in play, and then with most racers. */
  get #races(): TableInfo[] {
    const isOver = ({ phase }: TableInfo): number => Number(phase === "over");
    return this.#stay.client.state.tables
      .filter(({ racers }) => racers !== undefined && racers.length > 0)
      .sort((a, b) => isOver(a) - isOver(b) || b.sitters.length - a.sitters.length || b.id - a.id);
  }

  get #slides(): Slide[] {
    return ["invitation", "leaders", ...this.#races.map(({ id }) => id).sort((a, b) => a - b)];
  }

  get #slide(): Slide {
    if (this.#held !== undefined && this.#slides.includes(this.#held)) return this.#held;
    const { board, tables } = this.#stay.client.state;
    const [latest] = board.recent;
    const race = this.#races.find(({ sitters }) => sitters.length > 1);
    if (race?.phase === "playing") return race.id;
    if (tables.some(isCallingPlayers) || latest?.finishedAt === this.#firstSeenResult)
      return "invitation";
    return race && race.game === latest?.game ? race.id : "leaders";
  }

  #withSide(body: Canvas): Canvas {
    if (body.width < WIDTH_FOR_SIDE) return body;
    const [main, , side] = splitColumns(body.bounds, ["fill", 4, SIDE_WIDTH]);
    this.#drawInvitation(body.region(side));
    return body.region(main);
  }

  #drawInvitation(canvas: Canvas): void {
    const { client, offers } = this.#stay;
    const { invitation, people, tables } = client.state;
    if (invitation && this.#card?.invitation !== invitation)
      this.#card = new InvitationCard(invitation);
    const rest = this.#card?.draw(canvas) ?? canvas;
    if (rest.height < 2) return;
    const [heading, names] = splitRows(rest.bounds, [1, "fill"]);
    const table = tables.find(isCallingPlayers);
    const words = table
      ? `${titleOf(offers, table.game)}: ${table.sitters.length} seated`
      : people.length > 0
        ? "Here now"
        : "Nobody is here yet.";
    rest.text(
      0,
      heading.y,
      truncateLine(words, rest.width),
      table ? { color: colorOf(offers, table.game), bold: true } : {},
    );
    drawArrivals(rest.region(names), table?.sitters ?? people);
  }

  #drawLeaders(canvas: Canvas): void {
    const { client, offers } = this.#stay;
    const { leaders, recent } = client.state.board;
    if (leaders.length === 0) {
      canvas.middle(wrapWithin("Nobody has finished a game yet. Who will be first?", canvas));
      return;
    }
    const latest = canvas.height < HEIGHT_FOR_LATEST ? [] : recent.slice(0, 3);
    const [above, , below] = splitRows(canvas.bounds, [
      "fill",
      Math.min(1, latest.length),
      latest.length,
    ]);
    const most = Math.max(1, ...leaders.map(({ points }) => points));
    const ranking = leaders.map((tally) => ({
      ...tally,
      place: placeOf(tally, leaders),
      progress: tally.points / most,
      detail: `${count(tally.won, "win")} in ${tally.played}`,
    }));
    drawRanking(canvas.region(above), ranking, "accent");
    for (const [y, result] of latest.entries()) {
      const title: Span = [titleOf(offers, result.game), { color: colorOf(offers, result.game) }];
      const line: Line = [title, `  ${resultInWords(result)}`];
      canvas.text(0, below.y + y, truncateLine(line, canvas.width), { bold: y === 0 });
    }
  }
}

/** Draws it at the foot, if there is room to spare. Returns what is left. */
function withClock(canvas: Canvas, clock: string | undefined): Canvas {
  const rows = clock && !canvas.ascii && canvas.height >= HEIGHT_FOR_BIG_CLOCK && bigText(clock);
  if (!rows) return canvas;
  const [above, foot] = splitRows(canvas.bounds, ["fill", BIG_PITCH]);
  for (const [y, row] of rows.entries()) canvas.centre(foot.y + y, row, { color: "warning" });
  return canvas.region(above);
}
