import { execFileSync } from "node:child_process";

/** The tests run the real command, so it is built first if it is out of date. */
export default function build() {
  execFileSync(process.execPath, ["scripts/prepare.mjs"], { stdio: "inherit" });
}
