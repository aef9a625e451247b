import type { Canvas } from "../ui/canvas.ts";
import type { Setting, Settings } from "./settings.ts";

/** A game's additions to its setup form. */
export interface SetupAid {
  /** Choices that are known only now, in place of the setting's own. */
  choices(setting: Setting): readonly string[] | undefined;
  /** Draws beside the form, on 42×15 cells. The settings may hold bad values. */
  drawPreview(canvas: Canvas, settings: Settings): void;
}
