// The way into a bundle that holds one game or the launcher alone, and so starts sooner than the whole program.

import { directStart } from "./commands/start.ts";
import { runToExit } from "./exit.ts";

const start = directStart(process.argv.slice(2));
if (start) void runToExit(start);

/** If not, the arguments ask for more than that, and bin/parlor.cjs runs the whole program. */
export const hasStarted = start !== undefined;
