import type { Line } from "../canvas.ts";
import { clamp } from "../geometry.ts";
import { escapeHint } from "../hints.ts";
import type { OpenScreen, Scene } from "../screen.ts";
import { textWidth, wrap } from "../text.ts";
import type { Role, Style } from "../theme.ts";
import { button } from "../touch.ts";
import { panel, rightBorder } from "./panel.ts";
import { Scroller } from "./scroller.ts";

/** Lines are hard to read if they are much longer, so a wide page is set in columns. */
const COLUMN = { least: 54, most: 84, gap: 5 };
const ROOMY_WIDTH = 60;
const LEAST_MEANING_WIDTH = 24;

/** A key or a symbol, and what it means. `ascii` is the symbol where it differs under `--ascii`. */
export interface HelpTerm {
  readonly term: string;
  readonly means: string;
  readonly style?: Style;
  readonly ascii?: string;
  readonly for?: "keys" | "touch";
  /** Set for what a player at another machine does not have. */
  readonly isLocal?: boolean;
}

export interface HelpSection {
  readonly heading: string;
  /** Paragraphs and terms. Both are wrapped to fit. */
  readonly entries: readonly (string | HelpTerm)[];
  readonly for?: "keys" | "touch";
}

/** A page that scrolls. It leaves out what is `for` controls that this player does not have. */
export function helpPage(
  title: string,
  color: Role,
  sections: readonly HelpSection[],
): OpenScreen<void> {
  return (scene, close) => {
    const scroller = new Scroller();
    return {
      minimum: { width: 36, height: 8 },
      hints: () => [
        ...(scroller.overflows ? [{ keys: "↑↓", does: "scroll" }] : []),
        ...(scroller.hasMore ? [{ keys: "Space", does: "more", press: "space" }] : []),
        escapeHint("back"),
      ],
      touch: () => ({
        rows: [
          [
            button("Back", "escape"),
            ...(scroller.top > 0 ? [button("↑", "pageup")] : []),
            ...(scroller.hasMore ? [button("↓", "pagedown")] : []),
          ],
        ],
      }),
      key(key) {
        if (["escape", "enter", "?", "q"].includes(key.name)) close();
        else scroller.key(key);
      },
      draw(canvas) {
        const page = panel(canvas, canvas.bounds, { title, color });
        const shown = sectionsFor(scene, sections);
        const room = page.width - (page.width < ROOMY_WIDTH ? 2 : 4) + COLUMN.gap;
        const count = clamp(Math.floor(room / (COLUMN.least + COLUMN.gap)), 1, shown.length);
        const width = Math.min(COLUMN.most, Math.floor(room / count) - COLUMN.gap);
        const blocks = shown.map((section) => sectionLines(section, width, color, canvas.ascii));
        const columns = inColumns(blocks, count);
        const pitch = width + COLUMN.gap;
        const left = Math.floor((page.width - columns.length * pitch + COLUMN.gap) / 2);
        scroller.fit(page, Math.max(0, ...columns.map((lines) => lines.length)));
        for (const [at, lines] of columns.entries()) {
          const inSight = lines.slice(scroller.top, scroller.top + page.height);
          for (const [y, line] of inSight.entries()) page.text(left + at * pitch, y, line);
        }
        scroller.drawThumb(canvas, rightBorder(canvas.bounds), color);
        if (scroller.hasMore)
          canvas.right(canvas.width - 2, canvas.height - 1, " ↓ more ", { color });
      },
    };
  };
}

function sectionsFor(
  { isTouch, isRemote }: Scene,
  sections: readonly HelpSection[],
): HelpSection[] {
  const controls = isTouch ? "touch" : "keys";
  const applies = (part: HelpSection | HelpTerm | string): boolean =>
    typeof part === "string" ||
    ((part.for ?? controls) === controls && !(isRemote && "isLocal" in part && part.isLocal));
  return sections
    .filter(applies)
    .map((section) => ({ ...section, entries: section.entries.filter(applies) }))
    .filter(({ entries }) => entries.length > 0);
}

/** Keeps each block whole and in order, and makes the longest column as short as it can be. */
function inColumns(blocks: readonly Line[][], count: number): Line[][] {
  for (let height = Math.ceil(blocks.flat().length / count); ; height++) {
    const columns: Line[][] = [];
    for (const block of blocks) {
      const last = columns.at(-1);
      if (last && last.length + block.length <= height) last.push(...block);
      else columns.push([...block]);
    }
    if (columns.length <= count) return columns;
  }
}

function sectionLines(section: HelpSection, width: number, color: Role, ascii: boolean): Line[] {
  const shown = (entry: HelpTerm): string => (ascii ? (entry.ascii ?? entry.term) : entry.term);
  const terms = section.entries.filter((entry) => typeof entry !== "string");
  const indents = terms.map((entry) => textWidth(shown(entry)) + 2);
  const indent = Math.max(2, ...indents.filter((each) => width - each >= LEAST_MEANING_WIDTH));
  const body = section.entries.flatMap((entry): Line[] => {
    if (typeof entry === "string") return wrap(entry, width);
    const style = entry.style ?? { bold: true };
    // A term that would squeeze its meaning has a line to itself.
    const above = textWidth(shown(entry)) + 2 > indent ? wrap(shown(entry), width) : [];
    const meaning = wrap(entry.means, width - indent).map((means, row): Line => {
      const term = row === 0 && above.length === 0 ? shown(entry) : "";
      return [[term, style], " ".repeat(indent - textWidth(term)), means];
    });
    return [...above.map((term): Line => [[term, style]]), ...meaning];
  });
  const heading = wrap(section.heading, width).map((line): Line => [[line, { color, bold: true }]]);
  return ["", ...heading, ...body];
}
