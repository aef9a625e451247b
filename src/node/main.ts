import { directStart } from "./commands/start.ts";
import { runToExit } from "./exit.ts";

// Set by arena/worker.ts. Asking Node whether this is a thread would load a module at every start.
if (process.env.PARLOR_ARENA_THREAD) {
  void import("./arena/worker.ts").then(({ workInThread }) => workInThread());
} else {
  const args = process.argv.slice(2);
  const parseAndRun = async (): Promise<void> =>
    (await import("./commands/program.ts")).runCommandLine(args);
  void runToExit(directStart(args) ?? parseAndRun);
}
