export const MAX_PORT = 65_535;
export const MAX_LINE_BYTES = 4096;

/** In Unicode code points. */
export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;
export const MAX_CODE_LENGTH = 64;

export const PING_MS = 5000;
/** After this much silence, the connection counts as lost. */
export const SILENCE_MS = 15_000;
