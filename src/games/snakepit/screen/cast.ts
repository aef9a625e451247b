// Who each snake is on the screen: its name, its colour, and the badge that tells it apart without one.

import { shortBotName } from "../../../engine/bot-choice.ts";
import type { Player } from "../../../engine/record.ts";
import type { Span } from "../../../ui/canvas.ts";
import { truncate } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";

const COLORS: readonly Role[] = [
  "good",
  "accent",
  "flame",
  "calm",
  "rose",
  "warning",
  "info",
  "danger",
];
const LETTERS = "ABCDEFGH";
const LONGEST_NAME = 16;

export interface Character {
  /** For sentences. Rivals of one name have their badges added. */
  readonly name: string;
  /** For where the badge stands beside it. */
  readonly label: string;
  readonly color: Role;
  /** A letter for a bot, and a number for each of two people. Someone alone needs none. */
  readonly badge: string | undefined;
  readonly isPerson: boolean;
}

/** By seat. */
export type Cast = readonly Character[];

export function castOf(players: readonly Player[]): Cast {
  const people = [...players.keys()].filter((seat) => players[seat]?.kind === "human");
  const others = [...players.keys()].filter((seat) => !people.includes(seat));
  const names = players.map(({ name }) => truncate(shortBotName(name, players), LONGEST_NAME));
  return names.map((name, seat) => {
    const color = COLORS[seat] ?? "muted";
    const person = people.indexOf(seat);
    if (person >= 0) {
      const badge = people.length > 1 ? `${person + 1}` : undefined;
      return { name, label: name, color, badge, isPerson: true };
    }
    const badge = LETTERS.charAt(others.indexOf(seat));
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return {
      name: isShared ? `${name} ${badge}` : name,
      label: name,
      color,
      badge,
      isPerson: false,
    };
  });
}

/** One cell that looks like the snake. */
export function swatch({ badge, color }: Character, isAscii: boolean): Span {
  return [badge ?? (isAscii ? "@" : "►"), { color, inverse: true, bold: true }];
}
