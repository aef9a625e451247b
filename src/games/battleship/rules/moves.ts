import { Refused } from "../../../engine/rules.ts";
import { type Cell, cellName, parseCell } from "./cells.ts";
import { MAX_SHIPS } from "./setup.ts";
import type { Placement } from "./ships.ts";

/** A whole fleet, in the setup's order or `auto` for a random one; or one turn's shots. */
export type Move =
  { readonly place: readonly Placement[] | "auto" } | { readonly fire: readonly Cell[] };

const CELL = "[a-z] ?\\d\\d?|\\d\\d? ?[a-z]";

/** Splits text into items that match `pattern`, unless something else is in it too. */
function listOf(pattern: string, text: string): RegExpMatchArray[] | undefined {
  const tidy = text.replace(/[\s,]+/g, " ").trim();
  const items = [...tidy.matchAll(new RegExp(`(?:${pattern})(?: |$)`, "giy"))];
  const isWhole = items.map(([item]) => item).join("") === tidy;
  return isWhole && items.length > 0 && items.length <= MAX_SHIPS ? items : undefined;
}

/** Reads `B7`, or `B7, C3` for a salvo. */
export function parseCells(text: string): Cell[] | undefined {
  return listOf(CELL, text)?.flatMap(([item]) => parseCell(item) ?? []);
}

/** Reads `A1 h` or `A1 v`, or several of them. */
export function parsePlacements(text: string): Placement[] | undefined {
  return listOf(`(${CELL}) ?([hv])`, text)?.flatMap(([, name = "", way = ""]) => {
    const cell = parseCell(name);
    return cell ? [{ ...cell, direction: way.toLowerCase() === "h" ? "across" : "down" }] : [];
  });
}

export function parseMove(text: string): Move | Refused {
  if (text.trim().toLowerCase() === "auto") return { place: "auto" };
  const fire = parseCells(text);
  if (fire) return { fire };
  const place = parsePlacements(text);
  if (place) return { place };
  return new Refused('Give a cell to fire at, such as "B7", or a fleet, such as "A1 h, C2 v".');
}

export function formatPlacement(placement: Placement): string {
  return `${cellName(placement)} ${placement.direction === "across" ? "h" : "v"}`;
}

export function formatMove(move: Move): string {
  if ("fire" in move) return move.fire.map(cellName).join(",");
  return move.place === "auto" ? move.place : move.place.map(formatPlacement).join(",");
}
