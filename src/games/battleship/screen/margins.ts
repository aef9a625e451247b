// The words above and below the seas.

import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import { lineWidth } from "../../../ui/canvas.ts";
import { truncate, wrap } from "../../../ui/text.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { Peer } from "../online/peer.ts";
import type { Shot } from "../rules/chart.ts";
import { describeSetup, type Setup } from "../rules/setup.ts";
import type { Layout } from "./layout.ts";
import type { Story } from "./story.ts";

/** The title and the gaps beside it. */
const TITLE_WIDTH = 17;

const CONNECTION_LIGHTS: Readonly<Record<Peer["connection"], Span>> = {
  up: ["● connected", { color: "good" }],
  down: ["○ reconnecting", { color: "danger", bold: true }],
  closed: ["○ closed", { color: "muted" }],
};

export function drawTitle(canvas: Canvas, setup: Setup, shots: readonly Shot[], peer?: Peer): void {
  const hits = shots.filter(({ result }) => result !== "miss");
  const figure = (label: string, amount: number): Span[] => [
    [`  ${label} `, { color: "muted" }],
    [String(amount), { bold: true }],
  ];
  const status = [
    ...(peer ? [CONNECTION_LIGHTS[peer.connection]] : []),
    ...(shots.length > 0 ? [...figure("Shots", shots.length), ...figure("Hits", hits.length)] : []),
  ];
  const detail = truncate(describeSetup(setup), canvas.width - TITLE_WIDTH - lineWidth(status));
  titleBar(canvas, { title: "Battleship", color: "info", detail, status });
}

export function drawLog(canvas: Canvas, { log }: Layout, story: Story): void {
  const lines = story.log.flatMap(({ text, style }) =>
    wrap(text, log.width - 2).map((line): Line => [[line, style]]),
  );
  const shown = lines.slice(-log.height);
  for (const [row, line] of shown.entries()) {
    canvas.text(log.x + 2, log.y + log.height - shown.length + row, line);
  }
}

export function drawPrompt(canvas: Canvas, { log, promptRow }: Layout, prompt: Line): void {
  canvas.text(log.x, promptRow, "›", { color: "accent", bold: true });
  canvas.text(log.x + 2, promptRow, prompt);
}

export function drawComplaint(canvas: Canvas, { log, promptRow }: Layout, reason: string): void {
  canvas.text(log.x, promptRow, `! ${reason}`, { color: "danger", bold: true });
}
