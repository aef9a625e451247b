import { contains, type Point, type Rect } from "./geometry.ts";
import type { Pointer } from "./input.ts";

/** What the parts of one frame do under a pointer. Each takes cells counted from the frame's corner. */
interface Actions {
  click(pointer: Pointer): void;
  drag(from: Point, to: Point, isFirst: boolean): void;
  scroll(by: Point): void;
}

export interface Target<Kind extends keyof Actions> {
  readonly area: Rect;
  /** The same from frame to frame for as long as the target means the same. */
  readonly name: string;
  readonly act: Actions[Kind];
}

/** Where two overlap, the later one counts. */
export class Targets {
  readonly #byKind: { [Kind in keyof Actions]: Target<Kind>[] } = {
    click: [],
    drag: [],
    scroll: [],
  };

  add<Kind extends keyof Actions>(kind: Kind, target: Target<Kind>): void {
    this.#byKind[kind].push(target);
  }

  at<Kind extends keyof Actions>(kind: Kind, { x, y }: Point): Target<Kind> | undefined {
    return this.#byKind[kind].findLast(({ area }) => contains(area, x, y));
  }
}
