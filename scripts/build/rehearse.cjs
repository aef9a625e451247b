// Runs `parlor ARGS` on a pretend terminal as far as its first frame, then keeps what V8 compiled.

const fs = require("node:fs");

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
Object.assign(process.stdout, {
  isTTY: true,
  getColorDepth: () => 24,
  write: () => queueMicrotask(() => process.exit(0)),
});
const { script, cacheFile } = require("../../bin/parlor.cjs");
process.on("exit", () => fs.writeFileSync(cacheFile, script.createCachedData()));
