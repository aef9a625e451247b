import fs from "node:fs";
import "../words/generate.ts";
import { buildCommand } from "./command.ts";
import { noticesFor } from "./notices.ts";

fs.rmSync("dist", { recursive: true, force: true });
const metafiles = await buildCommand();
fs.writeFileSync("dist/NOTICES.txt", noticesFor(metafiles));
