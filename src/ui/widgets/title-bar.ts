import { type Canvas, type Line, lineWidth } from "../canvas.ts";
import { truncateLine } from "../styled-text.ts";
import type { Role } from "../theme.ts";

const SHORTEST_CUT_DETAIL = 12;

interface TitleBar {
  readonly title: string;
  readonly color: Role;
  /** Follows the title, muted. */
  readonly detail?: Line;
  /** Sits at the right end. */
  readonly status?: Line;
}

/** The top row that screens share. Where room is short, the detail gives way first. */
export function titleBar(canvas: Canvas, { title, color, detail, status }: TitleBar): void {
  const end = canvas.text(1, 0, ` ${title.toUpperCase()} `, { color, bold: true, inverse: true });
  const right = truncateLine(status ?? "", canvas.width - end - 2);
  canvas.right(canvas.width - 1, 0, right);
  const room = canvas.width - end - 3 - (lineWidth(right) > 0 ? lineWidth(right) + 1 : 0);
  if (detail && room >= Math.min(SHORTEST_CUT_DETAIL, lineWidth(detail)))
    canvas.text(end + 2, 0, truncateLine(detail, room), { color: "muted" });
}
