import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/command.ts";
import { Transcript } from "./transcript.ts";

test("standard error keeps its lines, in whatever pieces it comes", () => {
  const file = path.join(tempFolder(), "transcript.txt");
  const transcript = new Transcript(file);
  transcript.startGame(1);
  const [ada, bob] = [transcript.listenerFor("ada"), transcript.listenerFor("bob")];
  for (const piece of ["Trace", "back:", "\n", " ", " ^\r\n\nError\nno end"])
    ada(0, "stderr", piece);
  ada(0, "received", "{}");
  ada(0, "stderr", "cut");
  bob(1, "stderr", "in\n");
  expect(fs.readFileSync(file, "utf8").split("\n")).toEqual([
    ...[
      "# game 1, seat 1: ada",
      "! Traceback:",
      "!   ^",
      "! ",
      "! Error",
      "! no end",
      "< {}",
      "! cut",
    ],
    ...["# game 1, seat 2: bob", "! in", ""],
  ]);
});
