// Shows a run's progress on standard error: a table on a terminal, and otherwise a line now and then.

import { type Standing, standingsOf } from "../../engine/tournament/standings.ts";
import type { StandIn } from "../../ui/ascii.ts";
import { count, grouped, truncate } from "../../ui/text.ts";
import { beforeExit, warn, writeError } from "../exit.ts";
import { printableLines } from "../print.ts";
import { headline, tableLines } from "./table-text.ts";
import type { Played, Tournament } from "./tournament.ts";

const REFRESH_MS = 250;
const PIPED_REFRESH_MS = 10_000;
/** Rating a large field takes a while, and is held to this share of the time. */
const RATING_SHARE = 0.01;
const BAR_WIDTH = 24;
const ERASE_LINE_END = "\x1b[K";
const ERASE_BELOW = "\x1b[J";

/** It changes none of the terminal's modes, so not even SIGKILL can leave one changed. */
export class LiveTable {
  readonly #tournament: Tournament;
  readonly #played: readonly Played[];
  readonly #total: number;
  readonly #standIn: StandIn | undefined;
  readonly #playedBefore: number;
  readonly #started = performance.now();
  readonly #timer: NodeJS.Timeout;
  #standings: readonly Standing[] = [];
  #nextRating = 0;
  #linesShown = 0;

  /** `played` grows as games end. */
  constructor(tournament: Tournament, played: readonly Played[], total: number, standIn?: StandIn) {
    this.#tournament = tournament;
    this.#played = played;
    this.#total = total;
    this.#standIn = standIn;
    this.#playedBefore = played.length;
    this.#timer =
      process.stderr.isTTY && process.env.TERM !== "dumb"
        ? setInterval(() => this.#draw(), REFRESH_MS)
        : setInterval(() => warn(this.#progress()), PIPED_REFRESH_MS);
    beforeExit(() => this.close());
  }

  /** Prints a line that stays, above the table. */
  say(message: string): void {
    this.#show([]);
    warn(message);
  }

  /** For a run that ends early. */
  sayStopped(): void {
    const done = `${grouped(this.#played.length)} of ${count(this.#total, "game")}`;
    this.say(`Stopped at ${done}. The same command goes on from there.`);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#show([]);
  }

  #draw(): void {
    const { format, bots } = this.#tournament;
    const before = performance.now();
    if (before >= this.#nextRating) {
      const names = bots.map(({ name }) => name);
      this.#standings = thoseUnderWay(standingsOf(format, names, this.#played));
      // The first rating is slow for being the first, and an empty table must not wait on that.
      const took = this.#standings.length > 0 ? performance.now() - before : 0;
      this.#nextRating = before + took / RATING_SHARE;
    }
    // A line that filled the width, or a table that filled the height, would scroll.
    const width = (process.stderr.columns || 80) - 1;
    const room = Math.max(1, (process.stderr.rows || 24) - 6);
    const table = tableLines(this.#tournament, this.#standings, width);
    const hidden = bots.length - Math.min(this.#standings.length, room - 1);
    const progress = this.#progress();
    const barWidth = Math.max(0, Math.min(BAR_WIDTH, width - progress.length - 1));
    const filled = Math.floor((barWidth * this.#played.length) / this.#total);
    const bar = `${"█".repeat(filled)}${"░".repeat(barWidth - filled)}`;
    const lines = [
      headline(this.#tournament),
      "",
      ...table.slice(0, room),
      hidden > 0 ? `and ${count(hidden, "more bot")}` : "",
      `${bar} ${progress}`.trimStart(),
    ];
    this.#show(lines.map((line) => truncate(line, width)));
  }

  #progress(): string {
    const done = this.#played.length;
    const text = `${grouped(done)} of ${count(this.#total, "game")}`;
    if (done === this.#playedBefore) return text;
    const secondsEach = (performance.now() - this.#started) / 1000 / (done - this.#playedBefore);
    const left = Math.ceil(secondsEach * (this.#total - done));
    return `${text}, about ${left < 100 ? `${left} s` : `${Math.round(left / 60)} min`} to go`;
  }

  #show(lines: readonly string[]): void {
    if (lines.length + this.#linesShown === 0) return;
    const back = this.#linesShown > 0 ? `\r\x1b[${this.#linesShown}A` : "";
    const text = lines.map((line) => `${printableLines(line, this.#standIn)}${ERASE_LINE_END}\n`);
    writeError(`${back}${text.join("")}${ERASE_BELOW}`);
    this.#linesShown = lines.length;
  }
}

/** The bots that have finished a game, ranked among themselves. */
function thoseUnderWay(standings: readonly Standing[]): Standing[] {
  const shown = standings.filter(({ games }) => games > 0);
  return shown.map((own) => ({
    ...own,
    rank: shown.findIndex(({ rank }) => rank === own.rank) + 1,
  }));
}
