import type { Canvas, Line } from "../canvas.ts";
import type { Role } from "../theme.ts";

interface TitleBar {
  readonly title: string;
  readonly color: Role;
  /** Follows the title, muted. */
  readonly detail?: Line;
  /** Sits at the right end. */
  readonly status?: Line;
}

/** The top row that screens share. */
export function titleBar(canvas: Canvas, { title, color, detail, status }: TitleBar): void {
  const end = canvas.text(1, 0, ` ${title.toUpperCase()} `, { color, bold: true, inverse: true });
  if (detail) canvas.text(end + 2, 0, detail, { color: "muted" });
  if (status) canvas.right(canvas.width - 1, 0, status);
}
