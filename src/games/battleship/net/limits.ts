export const DEFAULT_PORT = 7447;
export const MAX_PORT = 65_535;

/** In Unicode code points. */
export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;
export const MAX_CODE_LENGTH = 64;

/** To connect and shake hands, on either side. */
export const HANDSHAKE_MS = 10_000;
export const PING_MS = 5000;
/** After this much silence, the connection counts as lost. */
export const SILENCE_MS = 15_000;
export const REVEAL_MS = 10_000;
/** How long plain mode waits for a lost peer. */
export const PLAIN_PATIENCE_MS = 60_000;
