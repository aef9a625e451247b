#!/usr/bin/env node
// Compiling the program takes longer than starting Node does. So each game has a script without
// the others, and the build keeps V8's compiled code beside it, for the Node that it ran under.

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "..", "dist", "cli");
const filename = [`game-${process.argv[2]}.js`, "main.js"]
  .filter((name) => name === path.basename(name))
  .map((name) => path.join(folder, name))
  .find(fs.existsSync);
if (!filename) {
  console.error(`parlor: It has not been built. In ${path.dirname(__dirname)}, run: npm install`);
  process.exit(1);
}

const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
const script = new vm.Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
module.exports = { script, cacheFile };
script.runInThisContext()((id) => require(id.startsWith(".") ? path.join(folder, id) : id), folder);
