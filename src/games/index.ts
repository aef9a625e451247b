// The list of games: one line each.

export {};
