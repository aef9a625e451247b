// The list of games: one line each.

export { battleshipGame } from "./battleship/descriptor.ts";
export { hangmanGame } from "./hangman/descriptor.ts";
export { snakeGame } from "./snake/descriptor.ts";
export { snakepitGame } from "./snakepit/descriptor.ts";
export { trekGame } from "./trek/descriptor.ts";
