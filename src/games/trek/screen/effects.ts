// A turn is shown in two beats: the ship's own action, and then the Klingons' reply.

import type { Style } from "../../../ui/theme.ts";
import { courseTo } from "../computer/gunnery.ts";
import { sectorsAlong, torpedoFlight } from "../rules/courses.ts";
import { isSame, type Position } from "../rules/space.ts";
import type { View } from "../rules/types.ts";
import type { AnyEvent } from "../staff.ts";
import { BLASTS, EMPTY_LOOK, LOOKS, type Look } from "./looks.ts";
import type { Mark } from "./scan-panel.ts";

const WARP_STEP_MS = 35;
const IMPULSE_STEP_MS = 70;
const TORPEDO_STEP_MS = 50;
const BEAM_MS = 200;
const BLAST_MS = 280;

const FIRE: Style = { color: "flame", bold: true };

export interface Beat {
  readonly durationMs: number;
  marksAt(elapsedMs: number): Mark[];
}

/** Drawn over the quadrant as it was before the move. */
export function actionBeat(event: AnyEvent | undefined, { ship }: View): Beat | undefined {
  if (event?.type === "warped") return flightBeat(ship.sector, event.path, WARP_STEP_MS);
  if (event?.type === "impulsed") return flightBeat(ship.sector, event.path, IMPULSE_STEP_MS);
  if (event?.type === "torpedoFired") return torpedoBeat(event.track, event.result !== "missed");
  if (event?.type !== "phasersFired") return undefined;
  const beams = event.hits.map(({ sector, damage, destroyed }) => ({
    from: ship.sector,
    to: sector,
    damage: destroyed ? undefined : damage,
  }));
  return beamBeat(beams, { color: "accent", bold: true });
}

/** Drawn over the quadrant as it is now. */
export function replyBeat(events: readonly AnyEvent[], { ship }: View): Beat | undefined {
  const shots = events.filter((event) => event.type === "klingonFired");
  const beams = shots.map(({ sector }) => ({ from: sector, to: ship.sector, damage: undefined }));
  return beamBeat(beams, LOOKS.klingon.style);
}

function flightBeat(from: Position, path: readonly Position[], stepMs: number): Beat {
  return {
    durationMs: path.length * stepMs,
    marksAt(elapsedMs) {
      const crossed = path.slice(0, 1 + elapsedMs / stepMs);
      return [
        { sector: from, ...EMPTY_LOOK },
        ...crossed.map((sector) => ({ sector, text: " ∙ ", style: LOOKS.ship.style })),
        { sector: crossed.at(-1) ?? from, ...LOOKS.ship },
      ];
    },
  };
}

function torpedoBeat(track: readonly Position[], explodes: boolean): Beat {
  const flightMs = track.length * TORPEDO_STEP_MS;
  return {
    durationMs: flightMs + (explodes ? BLAST_MS : 0),
    marksAt(elapsedMs) {
      const flown = track.slice(0, 1 + elapsedMs / TORPEDO_STEP_MS);
      const tip =
        explodes && elapsedMs >= flightMs ? blastAt(elapsedMs - flightMs) : { text: " ● " };
      return flown.map((sector, index) => ({
        sector,
        ...(index === flown.length - 1 ? tip : { text: " ∙ " }),
        style: FIRE,
      }));
    },
  };
}

interface Beam {
  readonly from: Position;
  readonly to: Position;
  /** Shown where it strikes; with none, there is a blast. */
  readonly damage: number | undefined;
}

function beamBeat(beams: readonly Beam[], style: Style): Beat | undefined {
  if (beams.length === 0) return undefined;
  return {
    durationMs: BEAM_MS + BLAST_MS,
    marksAt(elapsedMs) {
      const rays = beams.flatMap((beam) => ray(beam, Math.min(1, elapsedMs / BEAM_MS), style));
      if (elapsedMs < BEAM_MS) return rays;
      const strikes = beams.map(({ to, damage }) => ({
        sector: to,
        ...(damage === undefined
          ? blastAt(elapsedMs - BEAM_MS)
          : { ...LOOKS.klingon, text: String(damage).padStart(3), isCaptioned: true }),
        style: { ...FIRE, inverse: true },
      }));
      return [...rays, ...strikes];
    },
  };
}

function ray({ from, to }: Beam, progress: number, style: Style): Mark[] {
  const course = courseTo(from, to);
  const line = sectorsAlong(torpedoFlight(course), from);
  const length = line.findIndex((sector) => isSame(sector, to));
  const strokes = [" │ ", " ╱ ", "───", " ╲ "];
  const text = strokes[Math.round(course / 45) % strokes.length] ?? "";
  return line
    .slice(0, Math.ceil(progress * length))
    .map((sector) => ({ sector, text, style, beam: { from, to } }));
}

function blastAt(elapsedMs: number): Omit<Look, "style"> {
  return BLASTS[Math.floor((elapsedMs / BLAST_MS) * BLASTS.length)] ?? { text: "   " };
}
