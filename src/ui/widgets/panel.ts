import type { Canvas, Line } from "../canvas.ts";
import type { Rect } from "../geometry.ts";
import { truncateLine } from "../styled-text.ts";
import type { Role } from "../theme.ts";

interface PanelOptions {
  readonly title?: Line;
  /** Of the border, and of the title. */
  readonly color?: Role;
}

/** Draws a rounded box over whatever was there, and returns the canvas inside it. */
export function panel(canvas: Canvas, area: Rect, { title, color }: PanelOptions = {}): Canvas {
  const box = canvas.region(area);
  const border = { color: color ?? "faint" };
  const innerWidth = Math.max(0, area.width - 2);
  box.fill(box.bounds);
  box.text(0, 0, `╭${"─".repeat(innerWidth)}╮`, border);
  for (let y = 1; y < area.height - 1; y++) {
    box.text(0, y, "│", border);
    box.text(area.width - 1, y, "│", border);
  }
  box.text(0, area.height - 1, `╰${"─".repeat(innerWidth)}╯`, border);
  if (title) {
    const label = box.region({ x: 2, y: 0, width: innerWidth - 2, height: 1 });
    label.text(
      label.text(label.text(0, 0, " "), 0, truncateLine(title, label.width - 2), {
        color,
        bold: true,
      }),
      0,
      " ",
    );
  }
  return box.region(insidePanel(box.bounds));
}

/** What the border of a panel in `area` leaves. */
export function insidePanel({ x, y, width, height }: Rect): Rect {
  return { x: x + 1, y: y + 1, width: Math.max(0, width - 2), height: height - 2 };
}

/** The right border of a panel in `area`, without its corners. */
export function rightBorder({ x, y, width, height }: Rect): Rect {
  return { x: x + width - 1, y: y + 1, width: 1, height: height - 2 };
}
