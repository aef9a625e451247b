// The words around the seas: the title, the log and the prompt.

import { type Canvas, type Line, lineWidth, type Span } from "../../../ui/canvas.ts";
import { textWidth, truncate, wrap } from "../../../ui/text.ts";
import type { Style } from "../../../ui/theme.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { Peer } from "../online/peer.ts";
import type { Shot } from "../rules/chart.ts";
import { describeSetup, type Setup } from "../rules/setup.ts";
import type { Layout } from "./layout.ts";
import type { Story } from "./story.ts";

/** The title and the gaps beside it. */
const TITLE_WIDTH = 15;
/** All but the series, which so keeps one form for a whole game. */
const WIDEST_STATUS = "○ reconnecting  Shots 100  Hits 17".length;
const LEAST_DETAIL_WIDTH = 5;
/** "vs T…" names nobody, and the rival's sea has the name. */
const LEAST_RIVAL_WIDTH = 10;
/** A space, the prompt's sign and another space. */
const PROMPT_INDENT = 3;

const CONNECTION_LIGHTS: Readonly<Record<Peer["connection"], Span>> = {
  up: ["● connected", { color: "good" }],
  down: ["○ reconnecting", { color: "danger", bold: true }],
  closed: ["○ closed", { color: "muted" }],
};

const ACCENT: Style = { color: "accent", bold: true };
const TONES = {
  asking: { sign: "›", style: {} },
  waiting: { sign: "›", style: { color: "muted" } },
  refusing: { sign: "!", style: { color: "danger", bold: true } },
} as const;

export interface Prompt {
  readonly text: string;
  readonly tone?: keyof typeof TONES;
  /** A cell's name, which ends the text and stands out. */
  readonly cell?: string;
  /** Follows quietly, if there is room. */
  readonly advice?: string;
}

interface Title {
  readonly setup: Setup;
  readonly shots: readonly Shot[];
  readonly peer: Peer | undefined;
  /** In a room, where it may be anyone. */
  readonly rival: string | undefined;
  /** Each player's wins in a series, in the order in which to show them. */
  readonly series: readonly { readonly name: string; readonly wins: number }[] | undefined;
}

export function drawTitle(canvas: Canvas, { setup, shots, peer, rival, series }: Title): void {
  const hits = shots.filter(({ result }) => result !== "miss");
  const figure = (label: string, amount: number | string): Span[] => [
    [`  ${label} `, { color: "muted" }],
    [String(amount), { bold: true }],
  ];
  const light = peer ? [[CONNECTION_LIGHTS[peer.connection]]] : [];
  const counts =
    shots.length > 0 ? [figure("Shots", shots.length), figure("Hits", hits.length)] : [];
  const parts = [...light, ...counts];
  if (series) {
    const [first = "", second = ""] = series.map(({ name }) => name);
    const score = series.map(({ wins }) => wins).join("–");
    const named: Span[] = [...figure(first, score), [` ${second}`, { color: "muted" }]];
    const hasRoom = lineWidth(named) <= canvas.width - TITLE_WIDTH - WIDEST_STATUS;
    parts.splice(light.length, 0, hasRoom ? named : figure("Series", score));
  }
  const spare = (): number => canvas.width - TITLE_WIDTH - lineWidth(parts.flat());
  while (spare() < 0) parts.pop();
  const room = spare() - 2;
  const rules = describeSetup(setup);
  const both = `vs ${rival} · ${rules}`;
  const about = rival === undefined ? rules : textWidth(both) <= room ? both : `vs ${rival}`;
  const least = rival === undefined ? LEAST_DETAIL_WIDTH : LEAST_RIVAL_WIDTH;
  const detail = room < Math.min(least, textWidth(about)) ? "" : truncate(about, room);
  titleBar(canvas, { title: "Battleship", color: "info", detail, status: parts.flat() });
}

export function drawWords(canvas: Canvas, layout: Layout, story: Story, prompt?: Prompt): void {
  const { log, prompt: area } = layout;
  const asked = prompt ? promptLines(prompt, area.width - PROMPT_INDENT, area.height) : [];
  const top = area.y + area.height - Math.max(1, asked.length);
  if (prompt) {
    const { sign, style } = TONES[prompt.tone ?? "asking"];
    canvas.text(area.x + 1, top, sign, prompt.tone === "refusing" ? style : ACCENT);
    for (const [y, line] of asked.entries())
      canvas.text(area.x + PROMPT_INDENT, top + y, line, style);
  }

  const end = Math.min(top, log.y + log.height);
  const shown = logLines(story, log.width, end - log.y);
  for (const [y, line] of shown.entries()) canvas.text(log.x, end - shown.length + y, line);
}

/** The latest entries that fit whole, or else the end of the very latest. */
function logLines({ log }: Story, width: number, rows: number): Line[] {
  const lines: Line[] = [];
  for (const { text, style } of log.toReversed()) {
    const entry = wrap(text, width).map((line): Line => [[line, style]]);
    if (lines.length > 0 && lines.length + entry.length > rows) break;
    lines.unshift(...entry);
  }
  return lines.slice(Math.max(0, lines.length - rows));
}

function promptLines({ text, cell = "", advice }: Prompt, width: number, rows: number): Line[] {
  const lines = wrapWithin(text, width - textWidth(cell), rows);
  const last: Span[] = [lines.pop() ?? "", [cell, ACCENT]];
  if (!advice) return [...lines, last];
  const quiet = (words: string): Span => [words, { color: "muted" }];
  const together = [...last, "  ", quiet(advice)];
  if (lineWidth(together) <= width) return [...lines, together];
  const under = wrap(advice, width).map((row) => [quiet(row)]);
  return [...lines, last, ...(lines.length + under.length < rows ? under : [])];
}

/** Wraps text, and ends it with an ellipsis if it needs more than `rows`. */
export function wrapWithin(text: string, width: number, rows: number): string[] {
  const lines = wrap(text, width);
  if (lines.length <= rows) return lines;
  return [...lines.slice(0, rows - 1), truncate(lines.slice(rows - 1).join(" "), width)];
}
