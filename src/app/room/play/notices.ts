// The last row of a table's screen, which says what is going on around the game.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Role } from "../../../ui/theme.ts";
import { Ticker } from "../chat/ticker.ts";
import type { RoomMatch } from "./room-match.ts";
import { absenceInWords, connectionInWords } from "./table-status.ts";

/** The time for a move is shown once it is this short. */
const HURRY_MS = 30_000;
const SECOND_MS = 1000;

interface Notice {
  readonly line: Line;
  /** Whether it takes the place of the hints, and does not stand beside them. */
  readonly isAlone: boolean;
}

export class Notices {
  readonly ticker: Ticker;
  readonly #match: RoomMatch;
  readonly #clock: Clock;
  #stopCounting: Cancel | undefined;

  /** The clock's timers must redraw. */
  constructor(match: RoomMatch, clock: Clock) {
    this.ticker = new Ticker(match.client, clock);
    this.#match = match;
    this.#clock = clock;
    this.update();
  }

  /** The most pressing. */
  get shown(): Notice | undefined {
    const { client, table, play } = this.#match;
    // The room may be restarting, which no seat in real time outlasts.
    const cut = connectionInWords(client, { mayPromise: !play.tempo });
    if (cut) return { line: loud(`○ ${cut}`, "danger"), isAlone: true };
    if (this.ticker.line) return { line: this.ticker.line, isAlone: true };
    const left = this.#timeLeft;
    if (left !== undefined && left <= HURRY_MS) {
      const line = loud(`${Math.ceil(left / SECOND_MS)} s left to move`, "danger");
      return { line, isAlone: false };
    }
    const absence = table.outcome() ? undefined : absenceInWords(client);
    if (absence) return { line: loud(`○ ${absence}`, "warning"), isAlone: false };
    if (table.isWatching) return { line: [["Watching", { color: "muted" }]], isAlone: false };
    return undefined;
  }

  /** After any news from the room. */
  update(): void {
    this.ticker.update(this.#match.chat.isOpen);
    this.#countDown();
  }

  /** In real time a move is always due, and there is nothing to say of that. */
  get #timeLeft(): number | undefined {
    const { table, play } = this.#match;
    return table.isMyTurn() && !play.tempo ? table.dueInMs() : undefined;
  }

  /** Wakes when the seconds on show next change. */
  #countDown(): void {
    this.#stopCounting?.();
    const left = this.#timeLeft;
    if (!left) return;
    const wait = left > HURRY_MS ? left - HURRY_MS : left % SECOND_MS || SECOND_MS;
    this.#stopCounting = this.#clock.after(wait, () => this.#countDown());
  }
}

function loud(text: string, color: Role): Line {
  return [[text, { color, bold: true }]];
}
