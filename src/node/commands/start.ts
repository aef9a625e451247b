// The way into the launcher or a game. It does without commander, which takes a tenth of the time
// to the first frame, and leaves to it only the other commands, help and mistakes.

import { type ParseArgsConfig, parseArgs } from "node:util";
import { chosenMode, GAMES } from "../../app/catalogue.ts";
import { requireTerminalFor } from "../../app/playing/present.ts";
import { SEED } from "../../app/playing/seed-setting.ts";
import { Sitting, type SittingOptions } from "../../app/playing/sitting.ts";
import type { Visit } from "../../app/visit.ts";
import type { Game, Playable } from "../../kit/game.ts";
import { flagText, type Setting, Settings } from "../../kit/settings.ts";
import { hasTerminal } from "../visit/capabilities.ts";
import { runOwnVisit } from "../visit/own-visit.ts";
import {
  LINE_FLAGS,
  RECORD,
  SCREEN_FLAGS,
  TERMINAL_FLAGS,
  terminalChoice,
} from "./shared-settings.ts";

/** Undefined if the arguments ask for anything else. */
export function directStart(args: readonly string[]): (() => Promise<void>) | undefined {
  const game = GAMES.find(({ name }) => name === args[0]);
  // A real-time game reads the flags for lines too, so as to say why it cannot obey them.
  const settings = game
    ? readFlags(args.slice(1), [...flagsOf(game), ...LINE_FLAGS])
    : readFlags(args, TERMINAL_FLAGS);
  if (!settings) return undefined;
  if (game) return needsWholeProgram(game, settings) ? undefined : () => playGame(game, settings);
  const wantsLines = LINE_FLAGS.some((flag) => settings.has(flag));
  return wantsLines || hasTerminal() ? () => openLauncher(settings) : undefined;
}

/** A game's own bundle holds neither its modes nor what seats an outside bot. */
function needsWholeProgram(game: Game, settings: Settings): boolean {
  const { given } = settings;
  const reachesOut = game.settings.some(({ flag, reachesOut }) => reachesOut?.(given[flag] ?? ""));
  return reachesOut || chosenMode(game, settings) !== undefined;
}

export function flagsOf(game: Playable): Setting[] {
  return [...game.settings, ...(game.realTime ? SCREEN_FLAGS : TERMINAL_FLAGS), SEED, RECORD];
}

export function playGame(game: Playable, settings: Settings): Promise<void> {
  settings.check(flagsOf(game));
  return runOwnVisit(terminalChoice(settings), async (visit) => {
    requireTerminalFor(game, visit.terminal);
    const sitting = await Sitting.open(visit, game, await sittingOptions(visit, settings));
    await sitting.playOn(settings.only(game.settings));
  });
}

export async function sittingOptions(visit: Visit, settings: Settings): Promise<SittingOptions> {
  const options = { fromLauncher: false, seed: settings.get(SEED) };
  const file = settings.get(RECORD);
  if (file === undefined) return options;
  const { recordCopies } = await import("../record-copies.ts");
  return { ...options, nextCopy: recordCopies(file, visit.notify) };
}

function openLauncher(settings: Settings): Promise<void> {
  return runOwnVisit(terminalChoice(settings), async (visit) => {
    if (visit.terminal.kind === "plain") {
      const { runPlainLauncher } = await import("../../app/launcher/plain-launcher.ts");
      return runPlainLauncher(visit);
    }
    const { runLauncher } = await import("../../app/launcher/launcher.ts");
    await runLauncher(visit, visit.terminal.stage, true);
  });
}

function readFlags(args: readonly string[], declared: readonly Setting[]): Settings | undefined {
  if (args.length === 0) return new Settings();
  const options: ParseArgsConfig["options"] = {};
  for (const { flag, short, kind, repeats = false } of declared) {
    const type = kind === "switch" ? "boolean" : "string";
    options[flag] = { type, multiple: repeats, ...(short && { short }) };
  }
  try {
    const values = Object.entries(parseArgs({ args, options }).values);
    const given = values.map(([flag, value]) => [flag, flagText(value)]);
    return new Settings(Object.fromEntries(given));
  } catch {
    return undefined;
  }
}
