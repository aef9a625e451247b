import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { GAMES } from "../../app/catalogue.ts";
import { UsageProblem } from "../../engine/problem.ts";
import { capitalised } from "../../ui/text.ts";
import { addArenaCommands } from "./arena.ts";
import { addBackupCommands } from "./backup.ts";
import { addJoinCommand } from "./join.ts";
import { optionFor } from "./options.ts";
import { addGameCommand } from "./play.ts";
import { addServeCommand } from "./serve.ts";
import { SCREEN_FLAGS, TERMINAL_FLAGS } from "./shared-settings.ts";
import { addStoredCommands } from "./stored.ts";
import { addTournamentCommand } from "./tournament.ts";
import { addWebCommand } from "./web.ts";

export async function runCommandLine(args: readonly string[]): Promise<void> {
  const program = new Command("parlor")
    .description(`${manifest.description}. With no command, opens the launcher.`)
    .version(manifest.version)
    .addHelpText("after", "\nExample:\n  parlor snake --speed 7")
    .enablePositionalOptions()
    .configureOutput({ writeErr: () => {} })
    .exitOverride();
  for (const setting of TERMINAL_FLAGS) program.addOption(optionFor(setting));
  for (const game of GAMES) addGameCommand(program, game);
  addStoredCommands(program);
  addBackupCommands(program);
  addArenaCommands(program);
  addTournamentCommand(program);
  addWebCommand(program);
  addJoinCommand(program);
  addServeCommand(program);

  // The launcher was asked for, but there is no terminal to show it on.
  const isScreenFlag = (arg: string): boolean =>
    SCREEN_FLAGS.some(({ flag }) => arg === `--${flag}`);
  if (args.every(isScreenFlag)) return program.outputHelp();
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new UsageProblem(usageMessage(error, program, args));
  }
}

/** Commander's complaint as a sentence, and the command that shows the way out. */
function usageMessage(error: CommanderError, program: Command, args: readonly string[]): string {
  const path = [program.name()];
  let command: Command | undefined = program;
  for (const arg of args) {
    command = command?.commands.find((child) => child.name() === arg);
    if (command) path.push(arg);
  }
  const message =
    error.code === "commander.help" ? "a command or game must be named" : error.message;
  const [complaint = "", suggestion] = message.replace(/^error: /, "").split("\n");
  const sentence = `${capitalised(complaint).replace(/\.$/, "")}.`;
  const advice = suggestion ? ` ${suggestion.replace(/^\(|\)$/g, "")}` : "";
  return `${sentence}${advice}\nSee ${path.join(" ")} --help.`;
}
