// What a room will take. docs/serve.md and docs/room-protocol.md state these.

export const PROTOCOL_VERSION = 1;
export const DEFAULT_ROOM_PORT = 7450;
/** Where the WebSocket is, relative to the site. */
export const ROOM_PATH = "room";
/** The name of the `<meta>` by which a page knows that its server has a room. */
export const ROOM_MARK = "parlor-room";
/** That mark's content, where the code is a made-up one. */
export const NUMBER_CODE = "number-code";

/** A request that opens a table may carry a word list. */
export const MAX_REQUEST_BYTES = 64 * 1024;
/** The longest that a server sends is a record. */
export const MAX_NEWS_BYTES = 4 * 1024 * 1024;
export const MAX_MOVE_LENGTH = 400;
export const MAX_SEATS = 64;

/** How long a dropped player's seat is kept. */
export const SEAT_KEPT_MS = 120_000;

/** In UTF-8, which takes one to three bytes for each unit of a string. */
export function isLongerThan(bytes: number, text: string): boolean {
  if (text.length * 3 <= bytes) return false;
  return text.length > bytes || new TextEncoder().encode(text).length > bytes;
}
