import { spawn } from "node:child_process";
import { on } from "node:events";
import { createInterface } from "node:readline";
import type { ProcessReport, TickReport } from "../../src/node/serve/vitals.ts";
import { cleanEnvironment, PARLOR, tempFolder } from "../support.ts";

interface Status extends ProcessReport {
  readonly port: number;
  readonly sshPort: number;
  readonly people: number;
  readonly playing: number;
  readonly ticks: TickReport;
  readonly faults: number;
}

/** The real `parlor serve`, until this process ends. */
export function startServer(home = tempFolder()): { status(): Promise<Status> } {
  const server = spawn(process.execPath, [PARLOR, "serve", "--port", "0", "--ssh-port", "0"], {
    env: cleanEnvironment(home),
    stdio: ["pipe", "pipe", "inherit"],
  });
  // Before its folder is removed.
  process.prependListener("exit", () => server.kill("SIGKILL"));
  process.on("SIGTERM", () => process.exit(1));
  const printed = on(createInterface({ input: server.stdout }), "line");
  return {
    async status() {
      server.stdin.write("status --json\n");
      for (;;) {
        const [line] = (await printed.next()).value;
        if (line.startsWith("{")) return JSON.parse(line);
      }
    },
  };
}
