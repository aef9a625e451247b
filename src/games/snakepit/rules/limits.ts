export const SNAKES = { min: 2, max: 8 } as const;
export const SIDES = { min: 5, max: 100 } as const;
export const MOST_ROUNDS_TO_WIN = 9;
/** Draws could go on for ever, and a record of them would take hours to open. */
export const MOST_ROUNDS = 99;
export const FULL_HEALTH = 100;
export const START_LENGTH = 3;
/** In a hundred: how often food falls while there is still some on the board. */
export const FOOD_CHANCE = 15;
export const DEFAULT_SPEED = 3;
/** An outside bot's time for a move. */
export const DEFAULT_TIMEOUT_MS = 500;
