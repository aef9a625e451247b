import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { build } from "esbuild";

if (fs.existsSync("scripts/words/generate.ts")) {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/words/generate.ts"], {
    stdio: "inherit",
  });
}
await build({
  entryPoints: ["src/node/main.ts"],
  outdir: "dist/cli",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
});
