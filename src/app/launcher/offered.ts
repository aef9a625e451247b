// The launcher offers nothing that this visit cannot do.

import type { Extra, Game, Playable } from "../../kit/game.ts";
import type { Setting } from "../../kit/settings.ts";
import type { Visit } from "../visit.ts";

export function offeredExtras({ isRemote }: Visit, { extras }: Game): Extra[] {
  return extras.filter(({ needs, usesNetwork }) => needs !== "lines" && !(usesNetwork && isRemote));
}

export function offeredFields(
  { openBot, hasFiles }: Visit,
  { botTimeout }: Playable,
  settings: readonly Setting[],
): readonly Setting[] {
  const fields = hasFiles ? settings : settings.flatMap(withoutFiles);
  if (openBot) return fields;
  return fields.filter((field) => field !== botTimeout).map((field) => field.builtInOnly ?? field);
}

function withoutFiles(field: Setting): Setting[] {
  if (field.needsFiles) return [];
  if (field.kind !== "file") return [field];
  return [{ ...field, takesOnlyChoices: true, help: "Choose one from the list." }];
}
