// Cutting and wrapping for lines that have several styles.

import { type Line, lineWidth, type Span } from "./canvas.ts";
import { textWidth, truncate, wrap } from "./text.ts";

const spansOf = (line: Line): readonly Span[] => (typeof line === "string" ? [line] : line);
const textOf = (span: Span): string => (typeof span === "string" ? span : span[0]);
const reworded = (span: Span, text: string): Span =>
  typeof span === "string" ? text : [text, span[1]];

/** Cuts a line to `width` cells, ending in an ellipsis if anything was lost. */
export function truncateLine(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  const kept: Span[] = [];
  for (const span of spansOf(line)) {
    const left = width - lineWidth(kept);
    const text = textOf(span);
    if (textWidth(text) >= left)
      return [...kept, reworded(span, left === 1 ? "…" : truncate(`${text}…`, left))];
    kept.push(span);
  }
  return kept;
}

/** Breaks a line as `wrap` does. Each part keeps its style. */
export function wrapLine(line: Line, width: number): Line[] {
  if (lineWidth(line) <= width) return [line];
  const whole = spansOf(line).map(textOf).join("");
  let end = 0;
  return wrap(whole, width).map((row) => {
    const start = Math.max(end, whole.indexOf(row, end));
    end = start + row.length;
    return sliced(line, start, end);
  });
}

function sliced(line: Line, start: number, end: number): Line {
  let offset = 0;
  return spansOf(line).map((span) => {
    const text = textOf(span);
    const part = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += text.length;
    return reworded(span, part);
  });
}
