export const DEFAULT_PORT = 7447;

/** To connect and shake hands, on either side. */
export const HANDSHAKE_MS = 10_000;
export const REVEAL_MS = 10_000;
/** How long plain mode waits for a lost peer, or for a reply that needs no thought. */
export const PLAIN_PATIENCE_MS = 60_000;
/** How long it waits for a person who neither moves nor says anything. */
export const PLAIN_THINKING_MS = 300_000;
