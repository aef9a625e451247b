import type { Command } from "commander";
import { ADDRESS, BOT, BOT_ONLY, CODE, GAME, NAME } from "../join/settings.ts";
import { addCommand, readSettings } from "./options.ts";
import { TERMINAL_FLAGS } from "./shared-settings.ts";

export function addJoinCommand(program: Command): void {
  const declared = [ADDRESS, NAME, CODE, GAME, BOT, ...BOT_ONLY, ...TERMINAL_FLAGS];
  const command = addCommand(program, {
    name: "join",
    summary: "Enter a room, yourself or with a bot.",
    example: 'parlor join 192.168.1.20 --game snakepit --bot "exec:python3 bot.py"',
    settings: declared,
  }).action(async () => {
    const settings = readSettings(command, declared);
    await (await import("../join/join.ts")).joinRoom(settings);
  });
}
