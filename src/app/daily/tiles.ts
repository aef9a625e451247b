// How the tiles of a daily game's picture look: on a screen, in a terminal's text and in a chat.

import { TILES_ACROSS, type Tile } from "../../kit/daily.ts";
import type { Role } from "../../ui/theme.ts";

interface Look {
  /** Tells the tiles apart without colour. */
  readonly mark: string;
  readonly color: Role;
  /** Lines up in any font, so it is what gets copied. */
  readonly emoji: string;
}

export const TILE_LOOKS: Readonly<Record<Tile, Look>> = {
  good: { mark: "■", color: "good", emoji: "🟩" },
  bad: { mark: "×", color: "danger", emoji: "🟥" },
  star: { mark: "★", color: "warning", emoji: "🟨" },
  calm: { mark: "○", color: "info", emoji: "🟦" },
  blank: { mark: "·", color: "faint", emoji: "⬜" },
};

export function tileRows(picture: readonly Tile[]): Tile[][] {
  return Array.from({ length: Math.ceil(picture.length / TILES_ACROSS) }, (_, row) =>
    picture.slice(row * TILES_ACROSS, (row + 1) * TILES_ACROSS),
  );
}
