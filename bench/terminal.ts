import { spawn } from "@lydell/node-pty";
import { cleanEnvironment } from "./support.ts";

/** A shell waits on the terminal first, so that opening it is not part of the time. */
const WHEN_TOLD = 'echo waiting; read line; exec "$@"';

/** Milliseconds from starting `node ARGS` on an 80×24 terminal until `text` appears on it. */
export function timeToShow(args: readonly string[], text: string, home: string): Promise<number> {
  const options = { cols: 80, rows: 24, env: cleanEnvironment(home) };
  const child = spawn("sh", ["-c", WHEN_TOLD, "sh", process.execPath, ...args], options);
  let output = "";
  let started: number | undefined;
  let ms: number | undefined;
  child.onData((data) => {
    output += data;
    if (started === undefined) {
      started = performance.now();
      child.write("\r");
    } else if (ms === undefined && output.includes(text)) {
      ms = performance.now() - started;
      child.kill();
    }
  });
  return new Promise((resolve, reject) => {
    child.onExit(() =>
      ms === undefined ? reject(new Error(`No ${text} in: ${output}`)) : resolve(ms),
    );
  });
}
