// A long record, and a data folder with years of games in it.

import fs from "node:fs";
import path from "node:path";
import { GAMES } from "../src/app/catalogue.ts";
import { grouped } from "../src/ui/text.ts";
import { BARE_NODE, medians, PARLOR, table, tempFolder, timeCommand } from "./support.ts";
import { timeToShow } from "./terminal.ts";

const ROUNDS = 21;
const STORED_GAMES = 10_000;
const LEAST_STEPS = 300_000;

const [empty, full] = [tempFolder(), tempFolder()];
fillWithGames(full);
const { file, steps } = longSnakeRecord();

const [bare = 0, verify = 0, scores = 0, json = 0, fresh = 0, laden = 0] = await medians(ROUNDS, [
  () => timeCommand([BARE_NODE], empty).ms,
  () => timeCommand([PARLOR, "replay", file, "--verify"], empty).ms,
  () => timeCommand([PARLOR, "scores"], full).ms,
  () => timeCommand([PARLOR, "scores", "--json"], full).ms,
  () => timeToShow([PARLOR, "snake"], "help", empty),
  () => timeToShow([PARLOR, "snake"], "help", full),
]);
const timed = (ms: number): string =>
  `${Math.round(ms)} ms, ${(ms / bare).toFixed(1)} times bare Node`;
const stored = `${grouped(STORED_GAMES)} games stored`;
table(
  ["Stored games", "Measured"],
  [
    [
      `A Snake record of ${grouped(steps)} steps that fills its map`,
      `${grouped(fs.statSync(file).size)} bytes`,
    ],
    ["Verifying it", timed(verify)],
    [`\`parlor scores\`, ${stored}`, timed(scores)],
    [`\`parlor scores --json\`, ${stored}`, timed(json)],
    [`First frame of Snake, none and ${stored}`, `${fresh.toFixed(1)} and ${laden.toFixed(1)} ms`],
  ],
);

/** The autopilot fills `classic` in about half the steps wanted here, and `cycle` in far more, so `cycle` plays a smaller map. */
function longSnakeRecord(): { file: string; steps: number } {
  const folder = tempFolder();
  const args = [
    "arena",
    "snake",
    "--bot",
    "cycle",
    "--size",
    "36x36",
    "--games",
    "1",
    "--seed",
    "report",
  ];
  const report = JSON.parse(
    timeCommand([PARLOR, ...args, "--record", folder, "--json"], empty).stdout,
  );
  if (report.wins !== 1 || report.max < LEAST_STEPS)
    throw new Error(`The record has only ${report.max} steps.`);
  return { file: report.worst.record, steps: report.max };
}

/** Plays one real game, and stores it many times over as different games of every kind. */
function fillWithGames(home: string): void {
  timeCommand([PARLOR, "hangman", "--chances", "26"], home, "abcdefghijklmnopqrstuvwxyz\n");
  const scoresFile = path.join(home, "scores.jsonl");
  const real = JSON.parse(fs.readFileSync(scoresFile, "utf8"));
  const lines = Array.from({ length: STORED_GAMES }, (_, index) => {
    const game = GAMES[index % GAMES.length]?.name;
    const record = `records/${game}/${index}.json`;
    fs.cpSync(path.join(home, real.record), path.join(home, record));
    const varied = {
      id: `game-${index}`,
      category: `settings ${index % 7}`,
      won: index % 3 > 0,
      score: index % 26,
    };
    return `${JSON.stringify({ ...real, ...varied, game, record, unranked: undefined })}\n`;
  });
  fs.writeFileSync(scoresFile, lines.join(""));
}
