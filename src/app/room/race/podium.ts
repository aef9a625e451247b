import { ordinal } from "../../../kit/speech.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { grouped, truncate } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Race } from "./race.ts";

export const PODIUM_ROWS = 7;
const MOST_STEP_WIDTH = 22;
const COLORS: readonly Role[] = ["warning", "info", "flame"];
/** From left to right, by rank: the winner stands in the middle. */
const ORDER = [1, 0, 2];

/** Those who share a place stand equally high, and the last step counts any who have none. */
export function drawPodium(canvas: Canvas, { racers }: Race): void {
  const standing = ORDER.flatMap((rank) => racers[rank] ?? []);
  const width = Math.min(MOST_STEP_WIDTH, Math.floor(canvas.width / ORDER.length));
  const left = Math.floor((canvas.width - standing.length * width) / 2);
  const last = racers[ORDER.length - 1];
  const unseen = racers.slice(ORDER.length).filter(({ place }) => place === last?.place).length;
  const isTieBegun = racers[ORDER.length - 2]?.place === last?.place;
  const crowd = isTieBegun ? `and ${unseen + 1} more` : `${unseen + 1} tied`;
  for (const [at, racer] of standing.entries()) {
    const { place, points } = racer;
    const name = racer === last && unseen > 0 ? crowd : racer.name;
    const color = COLORS[place - 1];
    const step = canvas.region({ x: left + at * width, y: 0, width, height: PODIUM_ROWS });
    step.centre(place - 1, truncate(name, width - 1), { color, bold: true });
    const top = panel(step, { x: 0, y: place, width, height: PODIUM_ROWS - place }, { color });
    top.centre(0, place === 1 ? `★ ${ordinal(place)} ★` : ordinal(place), { color, bold: true });
    top.centre(1, grouped(points), { color: "muted" });
  }
}
