import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { GAMES } from "../../app/catalogue.ts";
import { UsageProblem } from "../../engine/problem.ts";
import { capitalised } from "../../ui/text.ts";
import { openNodeParlor } from "../node-host.ts";
import { addGameCommand } from "./play.ts";

export async function runCommandLine(args: readonly string[]): Promise<void> {
  const program = new Command("parlor")
    .description(`${manifest.description}. With no command, opens the launcher.`)
    .version(manifest.version)
    .option("--ascii", "Open the launcher, drawn with ASCII alone.")
    .addHelpText("after", "\nExample:\n  parlor snake --speed 7")
    .enablePositionalOptions()
    .configureOutput({ writeErr: () => {} })
    .exitOverride();
  // Declaring every command takes time that the way into a game does not need to spend.
  const named = GAMES.find(({ name }) => name === args[0]);
  for (const game of named ? [named] : GAMES) addGameCommand(program, game);
  if (!named) {
    (await import("./stored.ts")).addStoredCommands(program);
    (await import("./arena.ts")).addArenaCommands(program);
    (await import("./web.ts")).addWebCommand(program);
  }

  // A default action would make commander take a mistyped command for an argument.
  if (args.every((arg) => arg === "--ascii")) return openLauncher(program, args.length > 0);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new UsageProblem(usageMessage(error, program, args));
  }
}

async function openLauncher(program: Command, ascii: boolean): Promise<void> {
  const parlor = openNodeParlor({ ascii });
  if (parlor.front.kind === "plain") return program.outputHelp();
  const { runLauncher } = await import("../../app/launcher/launcher.ts");
  await runLauncher(parlor, parlor.front.stage, true);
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
