import type { Cancel, Clock } from "../../../engine/clock.ts";
import type { RoomClient } from "../../../net/room/client/room-client.ts";
import type { Line } from "../../../ui/canvas.ts";
import { Bookmark, remarkLine } from "./remarks.ts";

const SHOWN_MS = 5000;

/** A line that a game's last row shows for a few seconds: the latest chat, or a warning. */
export class Ticker {
  readonly #client: RoomClient;
  readonly #clock: Clock;
  readonly #bookmark: Bookmark;
  #line: Line | undefined;
  #cancelTimer: Cancel | undefined;

  /** The clock's timers must redraw. */
  constructor(client: RoomClient, clock: Clock) {
    this.#client = client;
    this.#clock = clock;
    this.#bookmark = new Bookmark(client.state.chat);
  }

  get line(): Line | undefined {
    return this.#line;
  }

  /** After any news from the room. */
  update(isChatInSight: boolean): void {
    const remark = this.#bookmark.takeUnread().at(-1);
    if (!remark || isChatInSight) return;
    if (remark.speaker) this.#show(remarkLine(remark, this.#client.state.name));
    else this.warn(remark.text);
  }

  warn(text: string | undefined): void {
    if (text !== undefined) this.#show([[text, { color: "warning", bold: true }]]);
  }

  dismiss(): void {
    this.#line = undefined;
  }

  #show(line: Line): void {
    this.#cancelTimer?.();
    this.#line = line;
    this.#cancelTimer = this.#clock.after(SHOWN_MS, () => this.dismiss());
  }
}
