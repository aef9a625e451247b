import type { Line } from "../canvas.ts";
import { clamp } from "../geometry.ts";
import { escapeHint } from "../hints.ts";
import { directionOf } from "../keys.ts";
import type { OpenScreen } from "../screen.ts";
import { textWidth, wrap } from "../text.ts";
import type { Role, Style } from "../theme.ts";
import { panel } from "./panel.ts";

/** A key or a symbol, and what it means. `ascii` is the symbol where it differs under `--ascii`. */
export interface HelpTerm {
  readonly term: string;
  readonly means: string;
  readonly style?: Style;
  readonly ascii?: string;
  readonly for?: "keys" | "touch";
}

export interface HelpSection {
  readonly heading: string;
  /** Paragraphs and terms. Both are wrapped to fit. */
  readonly entries: readonly (string | HelpTerm)[];
  readonly for?: "keys" | "touch";
}

/** A page that scrolls. */
export function helpPage(
  title: string,
  color: Role,
  sections: readonly HelpSection[],
): OpenScreen<void> {
  return (_scene, close) => {
    let top = 0;
    let pageRows = 1;
    let lastTop = Number.POSITIVE_INFINITY;
    return {
      minimum: { width: 36, height: 8 },
      hints: () => [
        ...(lastTop > 0 ? [{ keys: "↑↓", does: "scroll" }] : []),
        ...(top < lastTop ? [{ keys: "Space", does: "more", press: "space" }] : []),
        escapeHint("back"),
      ],
      key(key) {
        if (["escape", "enter", "?", "q"].includes(key.name)) close();
        const rows = new Map([
          ["up", -1],
          ["down", 1],
          ["pageup", -pageRows],
          ["pagedown", pageRows],
          ["space", pageRows],
        ]);
        top = clamp(top + (rows.get(directionOf(key) ?? key.name) ?? 0), 0, lastTop);
      },
      draw(canvas) {
        const page = panel(canvas, canvas.bounds, { title, color });
        const lines = sections.flatMap((section) =>
          sectionLines(section, page.width - 4, color, canvas.ascii),
        );
        pageRows = page.height - 1;
        lastTop = Math.max(0, lines.length - page.height);
        top = Math.min(top, lastTop);
        for (const [y, line] of lines.slice(top).entries()) page.text(2, y, line);
        if (top < lastTop) canvas.right(canvas.width - 2, canvas.height - 1, " ↓ more ", { color });
      },
    };
  };
}

function sectionLines(section: HelpSection, width: number, color: Role, ascii: boolean): Line[] {
  const shown = (entry: HelpTerm): string => (ascii ? (entry.ascii ?? entry.term) : entry.term);
  const terms = section.entries.filter((entry) => typeof entry !== "string");
  const indent = Math.max(0, ...terms.map((entry) => textWidth(shown(entry)))) + 2;
  const body = section.entries.flatMap((entry): Line[] => {
    if (typeof entry === "string") return wrap(entry, width);
    return wrap(entry.means, Math.max(8, width - indent)).map((means, row) => {
      const term = row === 0 ? shown(entry) : "";
      return [[term, entry.style ?? { bold: true }], " ".repeat(indent - textWidth(term)), means];
    });
  });
  return ["", [[section.heading, { color, bold: true }]], ...body];
}
