// The package's public face. Whatever is exported here is kept working in every later release.
// So is every member of these types, unless a tag marks it as internal, which keeps it out of them.

export type { ArenaReport } from "../engine/arena/report.ts";
export { Problem } from "../engine/problem.ts";
export { type Random, seededRandom } from "../engine/random.ts";
export type { GameRecord, Player } from "../engine/record.ts";
export { type GameTypes, type Outcome, Refused } from "../engine/rules.ts";
export type { Battleship } from "../games/battleship/rules/types.ts";
export type { Hangman } from "../games/hangman/rules/types.ts";
export type { Snake } from "../games/snake/rules/types.ts";
export type { Snakepit } from "../games/snakepit/rules/types.ts";
export type { Career as TrekCareer } from "../games/trek/career/rules/types.ts";
export type { Trek } from "../games/trek/rules/types.ts";
export { imagine, Match, readRecord, recordOf, replay } from "./match.ts";
export {
  type Bot,
  battleship,
  findBot,
  hangman,
  type JointRulebook,
  type Rulebook,
  snake,
  snakepit,
  trek,
  trekCareer,
} from "./rulebooks.ts";
export { type ArenaRun, runArena } from "./run-arena.ts";
