// What the web port will take. docs/serve.md states each of these.

export const MAX_SOCKETS = 4096;
/** A browser opens six while it loads the site. */
export const MAX_SOCKETS_BY_ADDRESS = 2048;
export const REQUEST_MS = 10_000;
/** How long a download may stand still. */
export const STALL_MS = 30_000;
/** On one socket. Browsers and proxies wait for each answer before they ask again. */
export const MAX_UNANSWERED = 8;
