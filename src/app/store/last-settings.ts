// The launcher's memory: one small file for each form.

import * as v from "valibot";
import { checked, parseJson } from "../../engine/json.ts";
import { orProblem, Problem } from "../../engine/problem.ts";
import { tooNew } from "../../engine/record.ts";
import { type Setting, Settings } from "../../kit/settings.ts";
import type { DataFolder } from "./data-folder.ts";

const SETTINGS_FORMAT = 1;
const fileSchema = v.object({ format: v.number(), settings: v.record(v.string(), v.string()) });

export function parseSettings(text: string): Settings {
  const { format, settings } = checked(fileSchema, parseJson(text), "it");
  if (format > SETTINGS_FORMAT) throw tooNew(`format ${format}`);
  return new Settings(settings);
}

export function settingsText({ given }: Settings): string {
  return `${JSON.stringify({ format: SETTINGS_FORMAT, settings: given })}\n`;
}

const pathOf = (form: string): string => `settings/${form}.json`;

/** A value that a setting no longer takes is dropped, and the rest are kept. */
export function lastSettings(
  data: DataFolder,
  form: string,
  declared: readonly Setting[],
): Settings {
  const stored = data.read(pathOf(form), parseSettings) ?? new Settings();
  const isReadable = (each: Setting): boolean =>
    !(orProblem(() => stored.get(each)) instanceof Problem);
  return stored.only(declared.filter(isReadable));
}

export function rememberSettings(data: DataFolder, form: string, settings: Settings): void {
  const path = pathOf(form);
  data.attempt((storage) => {
    const isUnreadable = storage.read(path) !== undefined && !data.read(path, parseSettings);
    if (!isUnreadable) storage.write(path, settingsText(settings));
  });
}
