// An install from git must build, so package.json has a `prepare` script. A tarball is built
// already, yet npm would warn whoever installs it about that script. So while `npm pack` runs, the
// script goes under a name that means nothing to npm. With --undo, this gives its name back.

import fs from "node:fs";

const MANIFEST = "package.json";
const NAMES = ['"prepare":', '"prepare-checkout":'];

const [from, to] = process.argv.includes("--undo") ? NAMES.toReversed() : NAMES;
const { atime, mtime } = fs.statSync(MANIFEST);
fs.writeFileSync(MANIFEST, fs.readFileSync(MANIFEST, "utf8").replace(from, to));
// A newer manifest would make the build look stale.
fs.utimesSync(MANIFEST, atime, mtime);
