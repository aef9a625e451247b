import fs from "node:fs";
import "../words/generate.ts";
import { buildCommand } from "./command.ts";
import { buildLibrary } from "./library.ts";
import { noticesFor } from "./notices.ts";
import { buildSite, SITE } from "./site.ts";

fs.rmSync("dist", { recursive: true, force: true });
const site = await buildSite();
const library = await buildLibrary();
const command = await buildCommand();
const licence = fs.readFileSync("LICENSE", "utf8");
fs.writeFileSync(`${SITE}/NOTICES.txt`, `${licence}\n${noticesFor([site])}`);
// Written last: scripts/prepare.mjs takes it as the sign of a whole build.
fs.writeFileSync("dist/NOTICES.txt", noticesFor([site, library, ...command]));
