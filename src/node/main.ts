import { directStart } from "./commands/start.ts";
import { runToExit } from "./exit.ts";

// Set by whoever starts a thread. Asking Node whether this is one would load a module at every start.
const thread = process.env.PARLOR_THREAD;
if (thread === "arena") {
  void import("./arena/worker.ts").then(({ workInThread }) => workInThread());
} else if (thread === "room-bots") {
  void import("./serve/bots/thread.ts").then(({ answerQuestions }) => answerQuestions());
} else if (thread === "ssh-page") {
  void import("./serve/ssh/page-worker.ts").then(({ runPageInThread }) => runPageInThread());
} else {
  const args = process.argv.slice(2);
  const parseAndRun = async (): Promise<void> =>
    (await import("./commands/program.ts")).runCommandLine(args);
  void runToExit(directStart(args) ?? parseAndRun);
}
