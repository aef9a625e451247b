// Orders that are typed on the server's standard input.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import { orProblem, Problem } from "../../../engine/problem.ts";
import { printableLines } from "../../print.ts";
import { type Order, orderHelp, readOrder } from "./order-list.ts";

/** The end of the input is not the end of the room, since a service has none. */
export function takeTypedOrders(
  obey: (order: Order) => string,
  print: (text: string) => void,
): void {
  const { stdin } = process;
  const lines = createInterface({ input: stdin, terminal: false });
  // Nor is an input that cannot be read, such as nohup gives.
  for (const source of [stdin, lines]) source.on("error", () => {});
  lines.on("line", (line) => {
    if (line.trim() === "") return;
    if (/^\s*(?:help|\?|quit|exit|stop)\s*$/i.test(line)) return print(orderHelp());
    const answer = orProblem(() => obey(readOrder(line)));
    print(answer instanceof Problem ? printableLines(answer.message) : answer);
  });

  if (stdin.isTTY && process.platform !== "win32") readInForegroundOnly(lines);
}

/** The system stops a job that reads its terminal from the background, and the room would freeze. */
function readInForegroundOnly(lines: Interface): void {
  let stopping: NodeJS.Immediate | undefined;

  function followJob(): void {
    clearImmediate(stopping);
    if (isInForeground()) lines.resume();
    else lines.pause();
  }

  /** Reading ends first, since on waking Node reads what has been typed before it hears SIGCONT. */
  function suspend(): void {
    lines.pause();
    stopping = setImmediate(() => {
      process.off("SIGTSTP", suspend);
      process.kill(process.pid, "SIGTSTP");
      process.on("SIGTSTP", suspend);
      // With no shell to return to, the signal was ignored and no SIGCONT will come.
      followJob();
    });
  }

  process.on("SIGTSTP", suspend).on("SIGCONT", followJob);
  followJob();
}

function isInForeground(): boolean {
  try {
    const [own, foreground] = processGroups();
    return own === foreground;
  } catch {
    return true;
  }
}

/** This process's group, and the one that has its terminal. */
function processGroups(): (string | undefined)[] {
  if (process.platform === "linux") {
    const afterName = readFileSync("/proc/self/stat", "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return [afterName[2], afterName[5]];
  }
  const columns = ["-o", "pgid=", "-o", "tpgid=", "-p", String(process.pid)];
  return execFileSync("ps", columns, { encoding: "utf8" }).trim().split(/\s+/);
}
