// What the web port will take. docs/serve.md states each of these.

import type { Rate } from "../../../net/room/server/allowance.ts";

export const MAX_SOCKETS = 4096;
/** A browser opens six while it loads the site. */
export const MAX_SOCKETS_BY_ADDRESS = 2048;
export const REQUEST_MS = 10_000;
/** How long a download may stand still. */
export const STALL_MS = 30_000;
/** On one socket. Browsers and proxies wait for each answer before they ask again. */
export const MAX_UNANSWERED = 8;
/** In one read from a socket. A browser's request has about twenty. */
export const MAX_LINES_AT_ONCE = 100;

/** Requests on one socket. The burst is enough to load the site and enter the room. */
export const SOCKET_RATE: Rate = { burst: 300, perSecond: 50 };
/** The burst is small, since no tick runs during one. */
export const ADDRESS_RATE: Rate = { burst: 500, perSecond: 3000 };
/** So much of a file counts as one more request. */
export const BYTES_AS_REQUEST = 32 * 1024;
/** Each holds a socket, and a proxy's sockets are not counted by address. */
export const MAX_WAITING_BY_ADDRESS = 2048;
