// Where the room's buttons go among a game's.

import type { TouchButton } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";

/** In one row, with words on them, on a small phone. */
const MOST_BUTTONS = 4;

type Row = readonly TouchButton[];

export function buttonsInPlay(rows: readonly Row[], talk: Row): Row[] {
  return [...rows.slice(0, -1), ...inFewRows(talk, rows.at(-1) ?? [])];
}

/**
 * The rematch has the last row to itself, away from Leave. It keeps that row once it has been asked
 * for, so that a second tap lands on nothing else.
 */
export function buttonsAfterGame(rows: readonly Row[], talk: Row): Row[] {
  const all = rows.flat();
  const pressing = (key: string): Row => all.filter(({ press }) => press.join() === key);
  const [leave, help, again] = [pressing("escape"), pressing("?"), pressing("enter")];
  const rest = all.filter((each) => ![...leave, ...help, ...again].includes(each));
  const last = again.length > 0 ? again : [button("Waiting…", "enter")];
  return [...inFewRows([...leave, ...help, ...talk], rest), last];
}

function inFewRows(first: Row, second: Row): Row[] {
  return first.length + second.length > MOST_BUTTONS ? [first, second] : [[...first, ...second]];
}
