import type { Point } from "./geometry.ts";
import type { Key } from "./keys.ts";

export type Pointer = "mouse" | "touch";

/** At a cell. `move` comes only while pressed, and `cancel` ends a press without a click. */
export interface PointerEvent extends Point {
  readonly type: "press" | "move" | "release" | "cancel";
  readonly pointer: Pointer;
}

/** Something that the player did. */
export type InputEvent =
  | { readonly type: "key"; readonly key: Key }
  | { readonly type: "paste"; readonly text: string }
  /** `by` is in steps of the wheel, to the right and down. */
  | (Point & { readonly type: "wheel"; readonly by: Point })
  | PointerEvent;
