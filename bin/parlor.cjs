#!/usr/bin/env node
// Compiling the program takes longer than starting Node does. So the build keeps V8's compiled
// code beside the bundle, for the Node that it ran under, and this hands it back to V8.

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "..", "dist", "cli");
const filename = path.join(folder, "parlor.js");
if (!fs.existsSync(filename)) {
  console.error(`parlor: It has not been built. In ${path.dirname(__dirname)}, run: npm start`);
  process.exit(1);
}

// Reading compiled code takes time too, so each way in has a cache of just what it needs.
const cacheFor = (command = "launcher") =>
  path.join(folder, `${command}.${process.version}-${process.platform}-${process.arch}.cache`);
const command = process.argv[2]?.match(/^[a-z]+$/)?.[0];
const cacheFile = [cacheFor(command), cacheFor("help")].find(fs.existsSync);
const cachedData = cacheFile && fs.readFileSync(cacheFile);
const script = new vm.Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
module.exports = { script, ownCacheFile: cacheFor(command) };

const requireBeside = (id) => require(id.startsWith(".") ? path.join(folder, id) : id);
script.runInThisContext()(requireBeside, folder, __filename);
