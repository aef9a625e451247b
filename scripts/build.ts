import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { build } from "esbuild";

if (fs.existsSync("scripts/words/generate.ts")) {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/words/generate.ts"], {
    stdio: "inherit",
  });
}
await build({
  entryPoints: { main: "src/node/main.ts", "arena-worker": "src/node/arena/worker.ts" },
  outdir: "dist/cli",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  define: { "import.meta.dirname": "__dirname" },
});
