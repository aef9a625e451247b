import { type Canvas, type Line, lineWidth } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { grouped } from "../../ui/text.ts";
import type { Role } from "../../ui/theme.ts";

const TRACK_X = 3;
const SHORTEST_TRACK = 6;

interface ReplayBar {
  readonly step: number;
  readonly length: number;
  readonly speed: number;
  readonly isPlaying: boolean;
  readonly color: Role;
  togglePlay(): void;
  seek(step: number): void;
}

/** One row that shows how far a replay has come. A click or a drag along it seeks. */
export function drawReplayBar(row: Canvas, bar: ReplayBar): void {
  const { step, length, color } = bar;
  row.text(1, 0, bar.isPlaying ? "►" : "■", { color, bold: true });
  row.hotspot({ x: 0, y: 0, width: TRACK_X, height: 1 }, bar.togglePlay);

  const room = row.width - TRACK_X - 2;
  const longest = (words: string): number =>
    words.length + grouped(length).length - grouped(step).length;
  const words = captions(bar).find((each) => room - longest(each) >= SHORTEST_TRACK) ?? "";
  row.right(row.width - 1, 0, words);

  // The track keeps its length as the count grows, so that it does not move under a finger.
  const last = room - longest(words) - 1;
  const knob = length === 0 ? last : Math.round((step / length) * last);
  const track: Line = [
    [`${(row.ascii ? "=" : "━").repeat(knob)}●`, { color }],
    ["─".repeat(last - knob), { color: "faint" }],
  ];
  row.text(TRACK_X, 0, track);
  const seekAt = (x: number): void =>
    bar.seek(Math.round((clamp(x - TRACK_X, 0, last) / last) * length));
  const area = { x: TRACK_X, y: 0, width: lineWidth(track), height: 1 };
  for (let x = area.x; x < area.x + area.width; x++)
    row.hotspot({ ...area, x, width: 1 }, () => seekAt(x), "track");
  row.onDrag(area, (_from, to) => seekAt(to.x));
}

/** The longest first. */
function captions({ step, length, speed }: ReplayBar): string[] {
  const pace = `×${speed < 1 ? `1/${1 / speed}` : speed}`;
  return [`${grouped(step)}/${grouped(length)} ${pace}`, `${grouped(step)} ${pace}`, grouped(step)];
}
