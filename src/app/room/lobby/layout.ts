// Where the panels of the lobby and of a waiting table go, in each shape of room.

import { clamp, type Rect } from "../../../ui/geometry.ts";
import { type Shape, splitColumns, splitRows } from "../../../ui/layout.ts";

const BORDER = 2;
/** A game's picture, with two lines of words under it. */
const CARD_HEIGHT = 12;

interface LobbyLayout {
  readonly tables: Rect;
  readonly games: Rect;
  readonly chat: Rect;
  readonly people?: Rect;
}

export function lobbyLayout(body: Rect, shape: Shape, gameCount: number): LobbyLayout {
  // Two rows to a game make a target for a finger.
  const gameRows = (shape === "short" ? 1 : 2) * gameCount + BORDER;
  if (shape === "narrow") {
    const [tables, games, chat] = splitRows(body, ["fill", gameRows, chatRows(body)]);
    return { tables, games, chat };
  }
  if (shape === "short") {
    const [tables, side] = splitColumns(body, ["fill", sideWidth(body)]);
    const [games, chat] = splitRows(side, [gameRows, "fill"]);
    return { tables, games, chat };
  }
  if (shape === "large") {
    const [top, games] = splitRows(body, ["fill", CARD_HEIGHT]);
    const quarter = Math.floor(body.width / 4);
    const [tables, people, chat] = splitColumns(top, ["fill", quarter, quarter + 4]);
    return { tables, games, people, chat };
  }
  const [main, side] = splitColumns(body, ["fill", sideWidth(body)]);
  const [tables, games] = splitRows(main, ["fill", gameRows]);
  const [people, chat] = splitRows(side, [Math.floor(side.height / 3) + 1, "fill"]);
  return { tables, games, people, chat };
}

export function waitingLayout(body: Rect, shape: Shape): Record<"table" | "chat", Rect> {
  const [table, chat] =
    shape === "narrow"
      ? splitRows(body, ["fill", chatRows(body)])
      : splitColumns(body, ["fill", sideWidth(body)]);
  return { table, chat };
}

const chatRows = ({ height }: Rect): number => clamp(Math.floor(height / 5), 4, 12);
const sideWidth = ({ width }: Rect): number => clamp(Math.floor(width * 0.38), 24, 56);
