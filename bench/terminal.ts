import { spawn } from "@lydell/node-pty";
import { cleanEnvironment } from "./support.ts";

/** Milliseconds from starting `node ARGS` on an 80×24 terminal until `text` appears on it. */
export function timeToShow(args: readonly string[], text: string, home: string): Promise<number> {
  const env = cleanEnvironment(home);
  return new Promise((resolve, reject) => {
    const started = performance.now();
    const child = spawn(process.execPath, [...args], { cols: 80, rows: 24, env });
    let output = "";
    let ms: number | undefined;
    child.onData((data) => {
      output += data;
      if (ms !== undefined || !output.includes(text)) return;
      ms = performance.now() - started;
      child.kill();
    });
    child.onExit(() =>
      ms === undefined ? reject(new Error(`No ${text} in: ${output}`)) : resolve(ms),
    );
  });
}
