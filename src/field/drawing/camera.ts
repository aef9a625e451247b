import { clamp, type Point, type Rect, type Size, scrollTo } from "../../ui/geometry.ts";

/** Which part of a large map shows. */
export class Camera {
  #corner: Point | undefined;

  /** Returns the cells to show. It moves in jumps, since each one redraws the screen. */
  follow(focus: Point, shown: Size, whole: Size): Rect {
    this.#corner = {
      x: scrolled(this.#corner?.x, focus.x, shown.width, whole.width),
      y: scrolled(this.#corner?.y, focus.y, shown.height, whole.height),
    };
    return { ...this.#corner, ...shown };
  }

  /** Returns the cells to show, having moved as far as the map's edges allow. */
  move(by: Point, shown: Size, whole: Size): Rect {
    this.#corner = {
      x: clamp((this.#corner?.x ?? 0) + by.x, 0, whole.width - shown.width),
      y: clamp((this.#corner?.y ?? 0) + by.y, 0, whole.height - shown.height),
    };
    return { ...this.#corner, ...shown };
  }
}

/** The cell of `window` that is nearest to a point. */
export function nearestIn(window: Rect, { x, y }: Point): Point {
  return {
    x: clamp(x, window.x, window.x + window.width - 1),
    y: clamp(y, window.y, window.y + window.height - 1),
  };
}

/** Points from a window's edge to something beyond it. */
export function arrowTo({ x, y }: Point, edge: Point): string {
  return y < edge.y ? "↑" : y > edge.y ? "↓" : x < edge.x ? "←" : "→";
}

function scrolled(first: number | undefined, focus: number, shown: number, total: number): number {
  const margin = Math.floor(shown / 4);
  const isClearOfEdges =
    first !== undefined && focus >= first + margin && focus < first + shown - margin;
  return isClearOfEdges ? clamp(first, 0, total - shown) : scrollTo(focus, shown, total);
}
