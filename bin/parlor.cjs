#!/usr/bin/env node
// Compiling the program takes longer than starting Node does. So the build keeps V8's compiled
// code beside the bundle, for the Node that it ran under, and this hands it back to V8.

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "..", "dist", "cli");
const WHOLE = "whole-program";
const bundleOf = (name) => path.join(folder, `${name}.js`);
if (!fs.existsSync(bundleOf(WHOLE))) {
  console.error(`parlor: It has not been built. In ${path.dirname(__dirname)}, run: npm start`);
  process.exit(1);
}

const requireBeside = (id) => require(id.startsWith(".") ? path.join(folder, id) : id);

/** Reading compiled code takes time too, so each bundle has a cache of just what it needs. */
function run(bundle) {
  const filename = bundleOf(bundle);
  const node = `${process.version}-${process.platform}-${process.arch}`;
  const cacheFile = path.join(folder, `${bundle}.${node}.cache`);
  const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  const script = new vm.Script(fs.readFileSync(filename, "latin1"), { filename, cachedData });
  module.exports = { script, cacheFile };
  const program = {};
  script.runInThisContext()(requireBeside, program, folder, __filename);
  return program.exports;
}

const first = process.argv[2] ?? "--";
const wayIn = first.startsWith("--") ? "launcher" : first;
// A worker thread has no arguments, but is no launcher.
const hasBundle =
  !process.env.PARLOR_THREAD && /^[a-z]+$/.test(wayIn) && fs.existsSync(bundleOf(wayIn));
if (!(hasBundle && run(wayIn).hasStarted)) run(WHOLE);
