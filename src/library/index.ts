// The package's public face. Whatever is exported here is kept working in every later release.

export type { ArenaReport } from "../engine/arena/report.ts";
export { findBot } from "../engine/bots.ts";
export { Problem } from "../engine/problem.ts";
export { type Random, seededRandom } from "../engine/random.ts";
export { type GameRecord, type Player, recordOf, replay } from "../engine/record.ts";
export { type Bot, type GameTypes, type Outcome, Refused, type Rulebook } from "../engine/rules.ts";
export { battleshipRulebook as battleship } from "../games/battleship/rulebook.ts";
export type { Battleship } from "../games/battleship/rules/types.ts";
export { hangmanRulebook as hangman } from "../games/hangman/rulebook.ts";
export type { Hangman } from "../games/hangman/rules/types.ts";
export { snakeRulebook as snake } from "../games/snake/rulebook.ts";
export type { Snake } from "../games/snake/rules/types.ts";
export { trekRulebook as trek } from "../games/trek/rulebook.ts";
export type { Trek } from "../games/trek/rules/types.ts";
export { Match, readRecord } from "./checked.ts";
export { type ArenaRun, runArena } from "./run-arena.ts";
