import type { Command } from "commander";
import { chosenMode, GAMES, namedGame, withModes } from "../../app/catalogue.ts";
import { UsageProblem } from "../../engine/problem.ts";
import { ARENA_SETTINGS } from "../arena/settings.ts";
import { BIND, HTTP_PORT, LOOPBACK } from "../http/settings.ts";
import { addNewBotCommand } from "./bot-new.ts";
import { addCommand, readSettings } from "./options.ts";

export function addArenaCommands(program: Command): void {
  const arena = addCommand(program, {
    name: "arena",
    summary: "Measure a bot over many seeded games.",
    example: 'parlor arena battleship --exec "python3 my-bot.py" --games 200',
    settings: [],
  })
    .usage("GAME (--bot BOT | --exec COMMAND) [--against BOT]... [options]")
    .helpCommand(false)
    .addHelpText("after", "\nFor the options, name a game: parlor arena GAME --help");
  for (const game of GAMES) {
    const declared = [...ARENA_SETTINGS, ...game.arena.settings];
    const command = addCommand(arena, {
      name: game.name,
      summary: `Measure a ${game.title} bot.`,
      example: `parlor arena ${game.name} --exec "python3 my-bot.py" --games 200`,
      settings: declared,
    });
    command.action(async () => {
      const { runArenaCommand } = await import("../arena/run-arena.ts");
      const settings = readSettings(command, declared);
      await runArenaCommand(chosenMode(game, settings) ?? game, settings);
    });
  }

  const summary = "Run a built-in bot over the bot protocol, or start one of your own.";
  const example = 'parlor arena snake --exec "parlor bot snake cycle" --size 8x8';
  const serving = [HTTP_PORT, BIND];
  const bot = addCommand(program, { name: "bot", summary, example, settings: serving })
    .argument("<GAME>", "The game.")
    .argument("<NAME>", "One of its built-in bots.")
    .action(async (game: string, name: string, _flags: unknown, command: Command) => {
      const settings = readSettings(command, serving);
      if (settings.has(HTTP_PORT)) {
        const { serveOverHttp } = await import("../http/serve-bot.ts");
        const place = { port: settings.get(HTTP_PORT), bind: settings.get(BIND) ?? LOOPBACK };
        return serveOverHttp(await namedGame(game).arena.load(), name, place);
      }
      if (settings.has(BIND)) throw new UsageProblem("--bind needs --http PORT.");
      const { serveBot } = await import("../arena/serve-bot.ts");
      const arenas = withModes(namedGame(game)).flatMap(({ arena }) => arena?.load() ?? []);
      await serveBot(await Promise.all(arenas), name);
    });
  addNewBotCommand(bot);
}
