import type { Canvas } from "../ui/canvas.ts";
import type { Setting, Settings } from "./settings.ts";

/** A game's additions to its setup form. */
export interface SetupAid {
  /** Choices that are known only now, in place of the setting's own. */
  choices(setting: Setting): readonly string[] | undefined;
  /**
   * Reads what the preview needs, such as a file. It is called as the form opens and whenever a
   * field has `changed`, and the form is drawn again once it is done.
   */
  prepare?(settings: Settings, changed?: Setting): Promise<void>;
  /** Where this is false, the game's picture is drawn instead. */
  hasPreview?(settings: Settings): boolean;
  /** Draws beside or under the form, on at least 30×7 cells. The settings may hold bad values. */
  drawPreview(canvas: Canvas, settings: Settings): void;
}
