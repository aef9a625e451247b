// What the tables will take. docs/serve.md states each of these.

const MINUTE = 60_000;

export const MAX_TABLES = 120;
export const MAX_BOTS_AT_TABLE = 8;
export const MAX_BOTS = 200;

/** For one move of a match that is played in turns. */
export const MOVE_MS = { person: 5 * MINUTE, program: MINUTE, bot: MINUTE };
/** A table closes when it has had no game, and nobody has come or gone, for this long. */
export const IDLE_TABLE_MS = 30 * MINUTE;
/** After a restart, a table waits this long for the first of its people, with its clocks stopped. */
export const RESTORED_TABLE_MS = 60 * MINUTE;

/** A racer who has not moved for this long is not cut short if the race is stopped. */
export const IDLE_RACER_MS = MINUTE;

/** These keep a record within the size of a message. */
export const MAX_TICKS = 20_000;
export const MAX_MOVES_IN_LEG = 2000;

/** With no person to follow it, a real-time game ticks as the answers come, within these. */
export const UNWATCHED_TICK_MS = { least: 40, most: 500 };
