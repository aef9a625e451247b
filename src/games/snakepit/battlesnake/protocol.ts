// Battlesnake's protocol, both ways. See docs/battlesnake.md.
//
// Battlesnake is a mark of its owner. Parlor is not affiliated with it, and has none of its code.

import type { WebProtocol } from "../../../engine/arena/web-protocol.ts";
import type { Snakepit } from "../rules/types.ts";

export const battlesnakeProtocol: WebProtocol<Snakepit> = {
  call: async (caller, manner) => (await import("./entrant.ts")).callBattlesnake(caller, manner),
  serve: async (bot, host) => (await import("./service.ts")).serveBattlesnake(bot, host),
};
