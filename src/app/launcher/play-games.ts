// Plays games with the settings from a form or a link, and remembers those that worked.

import { Problem } from "../../engine/problem.ts";
import type { Game, Mode, Playable } from "../../kit/game.ts";
import { inFormWords, type Setting, type Settings } from "../../kit/settings.ts";
import { chosenMode, findGame } from "../catalogue.ts";
import { SEED } from "../playing/seed-setting.ts";
import { Sitting } from "../playing/sitting.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import type { Visit } from "../visit.ts";
import { FormValues } from "./form-values.ts";

export const FROM_LAUNCHER = { fromLauncher: true };

/** Keeps the settings that worked, for the next time that the form is opened. */
export type Remember = (settings: Settings) => void;

/** Plays with settings from a link. The game's form then remembers them, as it does its own. */
export async function playLinked(visit: Visit, game: Playable, settings: Settings): Promise<void> {
  try {
    await playGames(visit, game, settings, (used) => rememberSettings(visit.data, game.name, used));
  } catch (error) {
    throw error instanceof Problem ? new Problem(inFormWords(error.message, game.settings)) : error;
  }
}

/** Plays a mode from its game's form. */
export function playMode(visit: Visit, game: Game, mode: Mode, settings: Settings): Promise<void> {
  const shared = sharedSettings(mode);
  const remember: Remember = ({ given }) => {
    if (shared.length === 0) return;
    const kept = new FormValues(game.settings, lastSettings(visit.data, game.name, game.settings));
    for (const field of shared) kept.set(field, given[field.flag] ?? "");
    rememberSettings(visit.data, game.name, kept.settings);
  };
  return playGames(visit, mode, settings.only([...shared, SEED]), remember);
}

/** The form's own settings go along, but for one that would pin the mode to a single game. */
export function sharedSettings({ settings, chosenBy }: Mode): Setting[] {
  return settings.filter(({ flag }) => flag !== chosenBy?.flag);
}

export async function playGames(
  visit: Visit,
  asked: Playable,
  settings: Settings,
  onDealt: Remember,
): Promise<void> {
  const whole = findGame(asked.name);
  const game = (whole && chosenMode(whole, settings)) ?? asked;
  const sitting = await Sitting.open(visit, game, {
    ...FROM_LAUNCHER,
    seed: settings.get(SEED),
    onDealt,
  });
  await sitting.playOn(settings.only(game.settings));
}
