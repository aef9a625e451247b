import { execFileSync } from "node:child_process";

/** The tests run the real command, so they build it first. */
export default function build() {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build/main.ts"], {
    stdio: "inherit",
  });
}
