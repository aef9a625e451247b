import type { Playable } from "../../kit/game.ts";
import type { Setting } from "../../kit/settings.ts";
import type { Visit } from "../visit.ts";

/** A form offers nothing that this visit cannot do. */
export function offeredFields(
  { openBot }: Visit,
  { botTimeout }: Playable,
  settings: readonly Setting[],
): readonly Setting[] {
  if (openBot) return settings;
  return settings
    .filter((field) => field !== botTimeout)
    .map((field) => field.builtInOnly ?? field);
}
