// What a browser must fetch before it shows the launcher.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { table } from "./support.ts";

const files = new Set(
  ["index.html", "start.js", "main.css", "main.js"].map((name) => path.join("dist/web", name)),
);
// A set's loop also visits what is added on the way: here, each static import.
for (const file of files) {
  for (const [, chunk = ""] of fs
    .readFileSync(file, "utf8")
    .matchAll(/(?:from|import)"(\.[^"]+)"/g)) {
    files.add(path.join(path.dirname(file), chunk));
  }
}
const bytes = [...files].reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
table(
  ["The site", "Gzipped"],
  [[`First load, ${files.size} files`, `${Math.round(bytes / 1000)} KB`]],
);
