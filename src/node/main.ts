import { startDirectly } from "./commands/start.ts";
import { fail, finish, guardExits, STATUS } from "./exit.ts";

async function run(args: readonly string[]): Promise<void> {
  await (startDirectly(args) ?? (await import("./commands/program.ts")).runCommandLine(args));
}

// Set by arena/worker.ts. Asking Node whether this is a thread would load a module at every start.
if (process.env.PARLOR_ARENA_THREAD) {
  void import("./arena/worker.ts").then(({ workInThread }) => workInThread());
} else {
  guardExits();
  run(process.argv.slice(2)).then(() => finish(STATUS.done), fail);
}
