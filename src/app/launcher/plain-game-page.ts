// From a game's menu to its games and back, as lines.

import { Problem } from "../../engine/problem.ts";
import type { Extra, Game, Playable } from "../../kit/game.ts";
import { inFormWords, type Setting, type Settings } from "../../kit/settings.ts";
import { sizeInWords } from "../../kit/speech.ts";
import type { Lines } from "../../kit/terminal.ts";
import { capitalised } from "../../ui/text.ts";
import { SEED } from "../playing/seed-setting.ts";
import { Sitting } from "../playing/sitting.ts";
import { lastSettings, rememberSettings } from "../store/last-settings.ts";
import type { Visit } from "../visit.ts";
import { FormValues } from "./form-values.ts";
import { offeredExtras, offeredFields } from "./offered.ts";
import { overviewer } from "./overview.ts";
import { changeSetting, changeSettings, describeChanges, type PlainForm } from "./plain-form.ts";
import { type Choice, pick } from "./plain-menu.ts";
import { playLinked, playMode } from "./play-games.ts";

/** `enter` says whether anything was played. */
interface Action extends Choice {
  enter(): Promise<boolean>;
}

export function whyNotOffered({ title }: Playable): string {
  return `${title} moves in real time, so it cannot be played in lines of text.`;
}

export async function plainGamePage(visit: Visit, lines: Lines, game: Game): Promise<void> {
  if (game.realTime) return lines.say(whyNotOffered(game));
  const form = formOf(visit, lines, game.name, offeredFields(visit, game, game.settings), [SEED]);
  const extras = offeredExtras(visit, game)
    .filter(({ needs }) => needs === "either")
    .map((extra) => ({
      name: extra.title,
      detail: extra.summary,
      enter: () => extraPage(visit, lines, game, extra),
    }));
  const play = (settings: Settings): Promise<void> => playLinked(visit, game, settings);
  // Leaving a game returns to its own menu.
  for (let hasPlayed = true; hasPlayed; ) {
    hasPlayed = await runForm(game.title, form, play, [
      ...modeActions(visit, game, form),
      ...extras,
    ]);
  }
}

function modeActions(visit: Visit, game: Game, { lines, fields, values }: PlainForm): Action[] {
  return overviewer(visit)(game).modes.map(({ mode, words }) => ({
    name: capitalised(mode.word),
    detail: `${mode.summary} ${words}.`,
    enter: () => sayingProblems(lines, fields, () => playMode(visit, game, mode, values.settings)),
  }));
}

/** Says any `Problem` in the words of a form, and whether `action` got by without one. */
export async function sayingProblems(
  lines: Lines,
  fields: readonly Setting[],
  action: () => Promise<void>,
): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    lines.say(sizeInWords(inFormWords(error.message, fields)));
    return false;
  }
}

async function extraPage(visit: Visit, lines: Lines, game: Game, extra: Extra): Promise<boolean> {
  const formName = `${game.name}-${extra.name}`;
  const form = formOf(visit, lines, formName, extra.settings);
  for (const field of form.fields) {
    if (field.positional && !form.values.settings.has(field)) await changeSetting(form, field);
  }
  return runForm(extra.title, form, async (settings) => {
    const { services, texts } = await Sitting.open(visit, game, { fromLauncher: true });
    await extra.run(settings, services);
    rememberSettings(visit.data, formName, texts.anchored(settings));
  });
}

function formOf(
  { data, files }: Visit,
  lines: Lines,
  name: string,
  settings: readonly Setting[],
  unremembered: readonly Setting[] = [],
): PlainForm {
  const fields = [...settings, ...unremembered];
  const values = new FormValues(fields, lastSettings(data, name, settings));
  return { lines, files, fields, values };
}

async function runForm(
  title: string,
  form: PlainForm,
  run: (settings: Settings) => Promise<void>,
  others: readonly Action[] = [],
): Promise<boolean> {
  const { lines, fields, values } = form;
  const play: Action = {
    name: "Play",
    enter: () =>
      sayingProblems(lines, fields, () => {
        values.settings.check(fields);
        return run(values.settings);
      }),
  };
  for (let isBrief = false; ; isBrief = true) {
    const settings: Action = {
      name: "Settings",
      detail: describeChanges(form),
      enter: () => changeSettings(form).then(() => false),
    };
    const choices = [play, settings, ...others];
    const picked = await pick(lines, { heading: `${title}.`, choices, usual: play, isBrief });
    if (!picked) return false;
    if (await picked.enter()) return true;
  }
}
