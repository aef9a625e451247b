// `npm run tune -- NAME` runs bots/NAME.ts, which fits that bot's weights.

import { readdirSync } from "node:fs";
import { basename } from "node:path";

const names = readdirSync(new URL("bots", import.meta.url)).map((file) => basename(file, ".ts"));
const name = process.argv[2] ?? "";
if (!names.includes(name)) {
  console.error(`Name the bot to tune, as in "npm run tune -- NAME": ${names.join(", ")}.`);
  process.exit(2);
}
await import(`./bots/${name}.ts`);
