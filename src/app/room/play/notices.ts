// The last row of a table's screen, which says what is going on around the game.

import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { Remark } from "../../../net/chat.ts";
import type { Line } from "../../../ui/canvas.ts";
import type { Role } from "../../../ui/theme.ts";
import type { RoomMatch } from "./room-match.ts";
import { absenceInWords, connectionInWords } from "./table-status.ts";

const PASSING_MS = 5000;
/** The time for a move is shown once it is this short. */
const HURRY_MS = 30_000;
const SECOND_MS = 1000;

interface Notice {
  readonly line: Line;
  /** Whether it takes the place of the hints, and does not stand beside them. */
  readonly isAlone: boolean;
}

export class Notices {
  readonly #match: RoomMatch;
  readonly #clock: Clock;
  #passing: Line | undefined;
  #stopPassing: Cancel | undefined;
  #stopCounting: Cancel | undefined;

  /** The clock's timers must redraw. */
  constructor(match: RoomMatch, clock: Clock) {
    this.#match = match;
    this.#clock = clock;
    this.update();
  }

  /** The most pressing. */
  get shown(): Notice | undefined {
    const { client, table } = this.#match;
    const cut = connectionInWords(client);
    if (cut) return { line: loud(`○ ${cut}`, "danger"), isAlone: true };
    if (this.#passing) return { line: this.#passing, isAlone: true };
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
    const { chat } = this.#match;
    const remark = chat.takeNews().at(-1);
    if (remark && !chat.isOpen) this.#pass(this.#lineOf(remark));
    this.#countDown();
  }

  /** The chat box shows it all. */
  dismiss(): void {
    this.#passing = undefined;
  }

  /** For a few seconds. */
  warn(text: string): void {
    this.#pass(loud(text, "warning"));
  }

  /** In real time a move is always due, and there is nothing to say of that. */
  get #timeLeft(): number | undefined {
    const { table, play } = this.#match;
    return table.isMyTurn() && !play.tempo ? table.dueInMs() : undefined;
  }

  #lineOf({ speaker, text }: Remark): Line {
    if (speaker === undefined) return loud(text, "warning");
    const color = speaker === this.#match.client.state.name ? "accent" : "rose";
    return [[`${speaker}: `, { color, bold: true }], text];
  }

  #pass(line: Line): void {
    this.#stopPassing?.();
    this.#passing = line;
    this.#stopPassing = this.#clock.after(PASSING_MS, () => {
      this.#passing = undefined;
    });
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
