// Keeps the setup form's preview in step with the list that its settings name.

import type { TextReader } from "../../kit/services.ts";
import type { SetupAid } from "../../kit/setup-aid.ts";
import type { Preview } from "./list/preview.ts";
import { LIST_SETTINGS, WORDS } from "./settings.ts";

const READING: Preview = (canvas) => canvas.text(1, 0, "Reading the list…", { color: "muted" });

export function setupAid(reader: TextReader): SetupAid {
  let preview = READING;
  let latestReading = 0;
  return {
    choices: () => undefined,
    hasPreview: (settings) => settings.has(WORDS),
    drawPreview: (canvas) => preview(canvas),
    async prepare(settings, changed) {
      if (!settings.has(WORDS) || (changed && !LIST_SETTINGS.includes(changed))) return;
      const reading = ++latestReading;
      preview = READING;
      const { previewOf } = await import("./list/preview.ts");
      const ready = await previewOf(settings, reader);
      if (reading === latestReading) preview = ready;
    },
  };
}
