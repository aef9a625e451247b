import { runCommandLine } from "./commands/program.ts";
import { fail, finish, guardExits, STATUS } from "./exit.ts";

guardExits();
runCommandLine(process.argv.slice(2)).then(() => finish(STATUS.done), fail);
