// What the SSH door will take. docs/serve.md states each of these.

const KIB = 1024;
const MIB = 1024 * KIB;

/** Past these, a connection is closed without a word. */
export const MAX_SOCKETS = 400;
export const MAX_SOCKETS_BY_ADDRESS = 300;
export const CONNECTION_RATE = { burst: 300, perSecond: 5 };
/** Past these, a visitor is told why there is no room. */
export const MAX_VISITS = 256;
export const MAX_VISITS_BY_KEY = 4;
/** Visitors who are at a game for one, or any other page but the room. Each takes a thread. */
export const MAX_THREADS = 64;
export const THREAD_MEMORY_MIB = 256;

/** From the first byte to the launcher, with time to accept the host's key and type the code. */
export const SIGN_IN_MS = 120_000;
export const MAX_WRONG_CODES = 3;

export const IDLE_MS = 60 * 60_000;
export const MAX_UNSENT_BYTES = 2 * MIB;
export const MAX_SIZE = { width: 300, height: 100 };

/** All that a client sends, and then the part of it that is keys. A long paste fits in a burst. */
export const RECEIVED_BYTES = { burst: 256 * KIB, perSecond: 16 * KIB };
export const TYPED_BYTES = { burst: 96 * KIB, perSecond: 2 * KIB };
/** Keys, clicks and turns of the wheel, each of which may cost a frame. A paste is one. */
export const EVENT_RATE = { burst: 200, perSecond: 100 };
export const MAX_WAITING_EVENTS = 5000;

export const MAX_STORED_BYTES = 16 * MIB;
export const MAX_PLAYER_FOLDERS = 1000;
