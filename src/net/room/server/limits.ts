// What a room holds its visitors to. docs/room-protocol.md states each of these.

import type { Rate } from "./allowance.ts";

export const MAX_INSIDE = 500;
export const MAX_INSIDE_FROM_ADDRESS = 300;
/** Beyond either, for those whose place at a table is being kept. */
export const SPARE_PLACES = 100;
/** Connections that have yet to be welcomed. They are counted apart, so they cannot fill the room. */
export const MAX_OUTSIDE = 300;
export const CONNECTION_RATE: Rate = { burst: 600, perSecond: 10 };

/** Long enough to find the code and think of a name. */
export const MAX_OUTSIDE_MS = 5 * 60_000;
/** A browser may let a tab in the background ping only once a minute. */
export const MAX_SILENCE_MS = 90_000;
export const MAX_IDLE_MS = 2 * 60 * 60_000;

export const REQUEST_RATE: Rate = { burst: 300, perSecond: 50 };
/** After this long on requests, whoever sent them, timers get their turn. */
export const STINT_MS = 5;
export const MAX_WAITING_REQUESTS = 400;
export const MAX_WAITING_BYTES = 256 * 1024;
export const MAX_BACKLOG_BYTES = 1024 * 1024;

export const WRONG_GUESS_RATE: Rate = { burst: 20, perSecond: 0.5 };
export const MAX_GUESS_WAIT_MS = 8000;

export const CHAT_RATE: Rate = { burst: 8, perSecond: 1 };
/** For all at one table, or all at none, since each line goes to every one of them. */
export const GROUP_CHAT_RATE: Rate = { burst: 60, perSecond: 10 };
export const RENAME_RATE: Rate = { burst: 5, perSecond: 0.1 };
export const NEW_PLAYER_RATE: Rate = { burst: 600, perSecond: 1 };

/** Games begun at the tables that one member runs. */
export const GAME_RATE: Rate = { burst: 30, perSecond: 0.5 };
export const GAME_RATE_FROM_ADDRESS: Rate = { burst: 240, perSecond: 10 };

export const MAX_PLAYERS = 5000;
/** Records that no client has kept yet. A race counts as one game. */
export const MAX_HELD_GAMES_EACH = 200;
export const MAX_HELD_GAMES = 10_000;
export const MAX_HELD_BYTES = 256 * 1024 * 1024;
