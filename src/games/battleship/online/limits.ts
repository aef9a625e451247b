export const DEFAULT_PORT = 7447;

/** To connect and shake hands, on either side. */
export const HANDSHAKE_MS = 10_000;
export const REVEAL_MS = 10_000;
/** How long plain mode waits for a lost peer. */
export const PLAIN_PATIENCE_MS = 60_000;
