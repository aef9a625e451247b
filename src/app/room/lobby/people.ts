// Who is in the room.

import { type Canvas, type Line, lineWidth } from "../../../ui/canvas.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { truncateLine } from "../../../ui/styled-text.ts";
import { textWidth, truncate } from "../../../ui/text.ts";
import type { Role, Style } from "../../../ui/theme.ts";
import { panel } from "../../../ui/widgets/panel.ts";
import type { Stay } from "../stay.ts";
import { doingOf, kindOf, type Person } from "../wording.ts";
import { scrollingPage } from "./scrolling-page.ts";

const NAME_COLORS: readonly Role[] = ["flame", "good", "info", "rose", "warning", "accent", "calm"];
const GAP = 2;
const MORE_WIDTH = "+200 more".length;

/** Neighbours differ in colour, which shows where a name of two words ends. */
export function nameStyle(index: number): Style {
  return { color: NAME_COLORS[index % NAME_COLORS.length], bold: true };
}

/** Names run on like words, as many as will fit, and then a count of the rest. */
export function drawNames(canvas: Canvas, people: readonly { readonly name: string }[]): void {
  if (canvas.height < 1) return;
  let [x, y] = [0, 0];
  for (const [index, person] of people.entries()) {
    const name = truncate(person.name, canvas.width);
    if (x + textWidth(name) > canvas.width && y < canvas.height - 1) [x, y] = [0, y + 1];
    const mustLeave = y === canvas.height - 1 && index < people.length - 1 ? GAP + MORE_WIDTH : 0;
    if (x + textWidth(name) + mustLeave > canvas.width) {
      canvas.text(x, y, `+${people.length - index} more`, { color: "muted" });
      return;
    }
    x = canvas.text(x, y, name, nameStyle(index)) + GAP;
  }
}

/** One to a line with what they are doing, or in a crowd, only their names. */
export function drawPeople(canvas: Canvas, stay: Stay): void {
  const people = meFirst(stay);
  const inside = panel(canvas, canvas.bounds, { title: `People (${people.length})` });
  const list = inside.region({ ...inside.bounds, x: 1, width: inside.width - 2 });
  if (people.length > list.height) drawNames(list, people);
  else
    for (const [y, each] of people.entries()) list.text(0, y, personLine(each, stay, list.width));
}

export function peoplePage(stay: Stay): OpenScreen<void> {
  return scrollingPage(stay, "People", (width) => [
    { title: "Here now", lines: meFirst(stay).map((person) => personLine(person, stay, width)) },
  ]);
}

function meFirst({ client: { state } }: Stay): Person[] {
  const isMe = ({ name }: Person): number => Number(name === state.name);
  return state.people.toSorted((a, b) => isMe(b) - isMe(a));
}

function personLine(person: Person, { client: { state }, offers }: Stay, width: number): Line {
  const isMe = person.name === state.name;
  const noted = (doing: string): Line => [
    [person.table === null ? "● " : "○ ", { color: person.table === null ? "good" : "muted" }],
    [person.name, { bold: true, color: isMe ? "accent" : undefined }],
    [
      ` ${[isMe ? "you" : "", kindOf(person), doing].filter(Boolean).join(", ")}`,
      { color: "muted" },
    ],
  ];
  const doing = doingOf(person, state.tables, offers);
  const [verb = ""] = doing.split(" ");
  const line = [doing, verb].map(noted).find((each) => lineWidth(each) <= width) ?? noted("");
  return truncateLine(line, width);
}
