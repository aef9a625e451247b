import type { Command } from "commander";
import { GAMES } from "../../app/catalogue.ts";
import { SEED } from "../../app/playing/seed-setting.ts";
import { DEFAULT_ARENA_SEED, MAX_ARENA_GAMES } from "../../engine/arena/report.ts";
import { UsageProblem } from "../../engine/problem.ts";
import type { Game } from "../../kit/game.ts";
import {
  fileSetting,
  numberSetting,
  type Setting,
  type Settings,
  textSetting,
} from "../../kit/settings.ts";
import { openNodeParlor } from "../node-host.ts";
import { ASCII, addCommand, JSON_OUTPUT, RECORD, readSettings } from "./options.ts";
import { namedGame } from "./stored.ts";

const words = (flag: string, placeholder: string, help: string): Setting<string | undefined> =>
  textSetting({
    flag,
    label: flag,
    placeholder,
    help,
    unset: "",
    takes: "some text",
    parse: (text) => text.trim() || undefined,
  });

const whole = (flag: string, help: string, max: number, fallback = 1): Setting<number> =>
  numberSetting({ flag, label: flag, help, min: 1, max, fallback });

const BOT = { ...words("bot", "NAME", "A built-in bot."), conflicts: ["exec"] };
const EXEC = words("exec", "COMMAND", "A program that speaks the bot protocol.");
const GAME_COUNT = { ...whole("games", "How many games to play.", MAX_ARENA_GAMES), unset: "" };
const ARENA_SEED = { ...SEED, help: "Chooses the games.", unset: DEFAULT_ARENA_SEED };
const JOBS = { ...whole("jobs", "How many games at once.", 256), unset: "one for each core" };
const TIMEOUT = {
  ...whole("timeout", "A program's time for one move.", 3_600_000, 2000),
  placeholder: "MS",
};
const FOLDER = fileSetting({
  ...RECORD,
  placeholder: "DIR",
  help: "Keep every game in this folder.",
});

const SHARED = [BOT, EXEC, GAME_COUNT, ARENA_SEED, JOBS, TIMEOUT, FOLDER, JSON_OUTPUT, ASCII];

export function addArenaCommands(program: Command): void {
  const arena = addCommand(program, {
    name: "arena",
    summary: "Measure a bot over many seeded games.",
    example: 'parlor arena battleship --exec "python3 my-bot.py" --games 200',
    settings: [],
  })
    .usage("GAME (--bot NAME | --exec COMMAND) [options]")
    .helpCommand(false)
    .addHelpText("after", "\nFor the options, name a game: parlor arena GAME --help");
  for (const game of GAMES) {
    const declared = [...SHARED, ...game.arena.settings];
    const command = addCommand(arena, {
      name: game.name,
      summary: `Measure a ${game.title} bot.`,
      example: `parlor arena ${game.name} --exec "python3 my-bot.py" --games 200`,
      settings: declared,
    });
    command.action(() => measure(game, readSettings(command, declared)));
  }

  const summary = "Run a built-in bot over the bot protocol.";
  const example = 'parlor arena snake --exec "parlor bot snake cycle" --size 8x8';
  addCommand(program, { name: "bot", summary, example, settings: [] })
    .argument("<GAME>", "The game.")
    .argument("<NAME>", "One of its built-in bots.")
    .action(async (game: string, name: string) => {
      const { serveBot } = await import("../arena/serve-bot.ts");
      await serveBot(await namedGame(game).arena.load(), name);
    });
}

async function measure(game: Game, settings: Settings): Promise<void> {
  const bot = settings.get(BOT) ?? settings.get(EXEC);
  if (bot === undefined) {
    const names = (await game.arena.load()).rulebook.bots.map(({ name }) => name).join(", ");
    throw new UsageProblem(`Name a bot with --bot (one of ${names}), or a program with --exec.`);
  }
  const { runArenaCommand } = await import("../arena/run-arena.ts");
  await runArenaCommand(game, {
    bot,
    isProgram: settings.has(EXEC),
    options: await game.arena.options(settings, openNodeParlor({ plain: true }).services),
    games: settings.has(GAME_COUNT) ? settings.get(GAME_COUNT) : undefined,
    seed: settings.get(ARENA_SEED) ?? DEFAULT_ARENA_SEED,
    jobs: settings.has(JOBS) ? settings.get(JOBS) : undefined,
    timeoutMs: settings.get(TIMEOUT),
    recordFolder: settings.get(FOLDER),
    asJson: settings.get(JSON_OUTPUT),
    ascii: settings.get(ASCII),
  });
}
