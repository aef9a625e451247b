// Who each snake is on the screen: its name, its colour, and the badge that tells it apart without one.

import { shortBotName } from "../../../engine/bot-choice.ts";
import { type Player, YOU } from "../../../engine/record.ts";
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
  /** A letter for a rival, and a number for each of two people. Someone alone needs none. */
  readonly badge: string | undefined;
  readonly isPerson: boolean;
}

/** By seat. */
export type Cast = readonly Character[];

/** A person here has the first colour in any seat. In a room, a letter is the same on every screen. */
export function castOf(players: readonly Player[]): Cast {
  const seats = [...players.keys()];
  const people = seats.filter((seat) => players[seat]?.kind === "human");
  const others = seats.filter((seat) => !people.includes(seat));
  const lettered = players.some(({ kind }) => kind === "peer") ? seats : others;
  const names = players.map(({ kind, name }) =>
    truncate(kind === "bot" ? shortBotName(name, players) : name, LONGEST_NAME),
  );
  return names.map((name, seat) => {
    const color = COLORS[[...people, ...others].indexOf(seat)] ?? "muted";
    if (people.length === 1 && people.includes(seat)) {
      return { name: YOU.name, label: YOU.name, color, badge: undefined, isPerson: true };
    }
    if (people.includes(seat)) {
      return { name, label: name, color, badge: `${people.indexOf(seat) + 1}`, isPerson: true };
    }
    const badge = LETTERS.charAt(lettered.indexOf(seat));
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

/** A room tells its bots apart by number, from the waiting table to its board. */
export function numbered(players: readonly Player[]): Player[] {
  return players.map((player, seat) => {
    const { length } = players.slice(0, seat).filter(({ name }) => name === player.name);
    return length > 0 ? { ...player, name: `${player.name} ${length + 1}` } : player;
  });
}

/** One cell that looks like the snake. */
export function swatch({ badge, color }: Character, isAscii: boolean): Span {
  return [badge ?? (isAscii ? "@" : "►"), { color, inverse: true, bold: true }];
}
