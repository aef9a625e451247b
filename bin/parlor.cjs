#!/usr/bin/env node
// Compiling the program takes longer than starting Node does, so the build keeps V8's compiled
// code beside it. Under any other Node the file is not found, and the program compiles as usual.

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "..", "dist", "cli");
const filename = path.join(folder, "main.js");
const cacheFile = path.join(
  folder,
  `main-${process.version}-${process.platform}-${process.arch}.cache`,
);

if (!fs.existsSync(filename)) {
  console.error(`parlor: It has not been built. In ${path.dirname(__dirname)}, run: npm install`);
  process.exit(1);
}
const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
const script = new vm.Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
module.exports = { script, cacheFile };
script.runInThisContext()((id) => require(id.startsWith(".") ? path.join(folder, id) : id), folder);
