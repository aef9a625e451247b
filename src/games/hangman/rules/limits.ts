export const DEFAULT_CHANCES = 5;
export const MAX_CHANCES = 26;
export const DEFAULT_MIN_LENGTH = 3;
/** In characters, spaces and marks included. */
export const MAX_WORD_LENGTH = 64;
/** Keeps an evil game's record small enough to save after every move. */
export const MAX_CANDIDATES = 100_000;
export const MAX_SOURCE_LENGTH = 60;
export const MAX_HINT_LENGTH = 200;

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const TOPICS = [
  "animals",
  "body",
  "clothes",
  "food",
  "home",
  "jobs",
  "music",
  "nature",
  "places",
  "plants",
  "sports",
  "tools",
  "transport",
] as const;

export type Topic = (typeof TOPICS)[number];
