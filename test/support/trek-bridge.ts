// Trek's bridge on a stage, with no shell around it.

import { LocalTable } from "../../src/engine/local-table.ts";
import { Match } from "../../src/engine/match.ts";
import { YOU } from "../../src/engine/record.ts";
import { trekPlay } from "../../src/games/trek/play.ts";
import { Settings } from "../../src/kit/settings.ts";
import { openStage } from "./stage.ts";
import { scene } from "./trek.ts";

export const NORMAL = { level: "normal", movement: "exact" };

export async function bridgeAt(seating, screen = openStage(), play = trekPlay) {
  const session = {
    ...seating,
    settings: new Settings(),
    origin: "new",
    unranked() {},
    showHelp() {},
    quit() {},
    leaving: () => "The game is saved.",
  };
  screen.stage.show((stageScene) => play.screen({ ...session, scene: stageScene }));
  await screen.advance(0);
  return screen;
}

/** The bridge in a position set up by hand. `saves` lists what would have been saved, and why. */
export function bridgeIn(position, options) {
  return bridgeOf(trekPlay, NORMAL, scene(position), options);
}

/** The same for either game, from a state. */
export async function bridgeOf(play, setup, state, options) {
  const rules = { ...play.rulebook.rules, start: () => ({ state, events: [] }) };
  const match = new Match({ ...play.rulebook, rules }, setup, "bridge");
  const saves = [];
  const keeper = {
    moved: (ownMoves) => saves.push(ownMoves > 0 ? "player" : "unasked"),
    assisted: () => saves.push("assisted"),
    handedOver() {},
    paused() {},
  };
  const screen = openStage(options);
  const table = new LocalTable(match, { players: [YOU], agents: [], clock: screen.clock, keeper });
  table.listen(() => screen.stage.repaint());
  await bridgeAt({ table, controls: table, autopilot: table }, screen, play);
  return Object.assign(screen, { match, saves });
}

export const labelsOf = (screen) => screen.touch.rows.flat().map(({ label }) => label);

export async function tap(screen, ...labels) {
  for (const label of labels) {
    const button = screen.touch.rows.flat().find((each) => each.label === label);
    if (!button) throw new Error(`No ${label} among ${labelsOf(screen)}:\n${screen.text()}`);
    await screen.press(...button.press);
  }
}

/** Clicks a cell of the Scan or the Chart at any size, finding it by the grid's own numbers. */
export function clickCell(screen, grid, { row, column }) {
  const lines = screen.lines();
  const top = lines.findIndex((line) => line.includes(`╭─ ${grid}`));
  if (top < 0) throw new Error(`No ${grid} in:\n${screen.text()}`);
  const inside = lines.slice(top + 1).map((line) => line.slice(lines[top].indexOf(`╭─ ${grid}`)));
  const header = inside.findIndex((line) => /^│ +1 +2/.test(line));
  const y = inside.findIndex((line, at) => at > header && new RegExp(`^│ *${row}`).test(line));
  const x = lines[top].indexOf(`╭─ ${grid}`) + inside[header].indexOf(String(column));
  return screen.click(x, top + 1 + y);
}

/** What the computer is saying, as one line. */
export function computerText(screen) {
  const rows = screen.lines().flatMap((line) => line.match(/(?:^| )┃ ([^│]*)/)?.[1] ?? []);
  return rows.join(" ").replace(/\s+/g, " ").trim();
}
