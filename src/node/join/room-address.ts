// Where a room is, from its host and port or from the link that it printed.

import { formatAddress, parseAddress } from "../../net/address.ts";
import { DEFAULT_ROOM_PORT, ROOM_PATH } from "../../net/room/limits.ts";

export interface RoomAddress {
  /** The same however the room was named, since a token is kept under it. */
  readonly address: string;
  readonly socketUrl: string;
  /** From a link. */
  readonly code?: string;
}

const SCHEMES = /^(http|ws)s?:\/\//i;
/** As a projector shows a link: without its `http://`, but with its port. */
const BARE_LINK = /^[^/#]+:\d+[/#]/;

export function parseRoomAddress(given: string): RoomAddress | undefined {
  const text = given.trim();
  if (SCHEMES.test(text)) return fromLink(text.replace(/^ws/i, "http"));
  if (BARE_LINK.test(text)) return fromLink(`http://${text}`);
  const address = parseAddress(text, DEFAULT_ROOM_PORT);
  // No port is 0, so the port is always written.
  return address && fromLink(`http://${formatAddress(address, 0)}`);
}

function fromLink(link: string): RoomAddress | undefined {
  if (/\s/.test(link) || !URL.canParse(link)) return undefined;
  const { protocol, host, hostname, port, pathname, hash, username } = new URL(link);
  if (username || port === "0") return undefined;
  const page = new RegExp(`/(index\\.html|${ROOM_PATH})?$`);
  const folder = pathname.replace(page, "");
  const site = `${protocol}//${host}${folder}`;
  const isPlain = protocol === "http:" && folder === "";
  const fields = new URLSearchParams(hash.slice(1));
  return {
    address: isPlain ? `${hostname}:${port || 80}` : site,
    socketUrl: `${site.replace("http", "ws")}/${ROOM_PATH}`,
    code: fields.get("room") || fields.get("board") || undefined,
  };
}
