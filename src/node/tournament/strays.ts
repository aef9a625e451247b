// A bot's process group is ended with it, but a daemon leaves the group. It keeps its environment,
// though, so on Linux it is found by a mark there.

import { randomUUID } from "node:crypto";
import fs from "node:fs";

const VARIABLE = "PARLOR_BOT_MARK";
/** A process may fork again while we look. */
const MOST_SWEEPS = 10;

/** Finds, and ends, the processes that were started with one environment. */
export class Strays {
  readonly mark: string;

  /** They also count among the strays whose mark is `within`. */
  constructor(within = "") {
    this.mark = within + randomUUID();
  }

  get environment(): NodeJS.ProcessEnv {
    return { ...process.env, [VARIABLE]: this.mark };
  }

  end(): void {
    if (process.platform !== "linux") return;
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      if (
        !processIds()
          .map((pid) => this.#endIfMarked(pid))
          .includes(true)
      )
        return;
    }
  }

  #endIfMarked(pid: number): boolean {
    try {
      const environment = fs.readFileSync(`/proc/${pid}/environ`, "latin1");
      return environment.includes(`${VARIABLE}=${this.mark}`) && process.kill(pid, "SIGKILL");
    } catch {
      // It has gone, or is another user's.
      return false;
    }
  }
}

function processIds(): number[] {
  return fs.existsSync("/proc") ? fs.readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
}
