// Beside the editor's form: the maps to start from, and a reminder of any unsaved work.

import { builtInNames, savedMapNames } from "../../../field/find-map.ts";
import { LEVEL_SIZE } from "../../../field/maps/limits.ts";
import type { GameFolder, Services } from "../../../kit/services.ts";
import { Settings } from "../../../kit/settings.ts";
import type { SetupAid } from "../../../kit/setup-aid.ts";
import { splitRows } from "../../../ui/layout.ts";
import { wrap } from "../../../ui/text.ts";
import type { Snake } from "../rules/types.ts";
import { setupAid } from "../screen/preview.ts";
import { MAP, SIZE } from "../settings.ts";
import { isUnsavedName } from "./unsaved-copy.ts";

const BLANK = new Settings({ [SIZE.flag]: `${LEVEL_SIZE.width}x${LEVEL_SIZE.height}` });

export function editorAid(services: Services<Snake>): SetupAid {
  const gameAid = setupAid(services);
  const unsaved = savedMapNames(services.folder).filter(isUnsavedName);
  return {
    choices: ({ flag }) => (flag === MAP.flag ? mapsIn(services.folder) : undefined),
    drawPreview(canvas, settings) {
      const isBlank = !settings.has(MAP) && !settings.has(SIZE);
      const note =
        unsaved.length > 0 ? wrap(`Unsaved work is kept as ${unsaved.at(-1)}`, canvas.width) : [];
      const [above, below] = splitRows(canvas.bounds, [note.length, "fill"]);
      gameAid.drawPreview(canvas.region(below), isBlank ? BLANK : settings);
      for (const [y, line] of note.slice(0, above.height).entries()) {
        canvas.centre(y, line, { color: "warning" });
      }
    },
  };
}

/** The player's own come first, as the likeliest to be wanted. */
function mapsIn(folder: GameFolder): string[] {
  const saved = savedMapNames(folder);
  return [...new Set([...saved.filter(isUnsavedName), ...saved, ...builtInNames()])];
}
