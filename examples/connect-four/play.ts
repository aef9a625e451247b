import { resultFor } from "../../src/engine/outcome.ts";
import { type Player, YOU } from "../../src/engine/record.ts";
import { Refused } from "../../src/engine/rules.ts";
import type { GameScreen, Play, ScreenSession } from "../../src/kit/play.ts";
import type { Span } from "../../src/ui/canvas.ts";
import { button } from "../../src/ui/touch.ts";
import { rulebook } from "./rulebook.ts";
import { COLUMNS, type ConnectFour, ROWS, rules } from "./rules.ts";

/** By seat. Their shapes differ too, for a terminal without colour. */
const DISCS: readonly Span[] = [
  ["●", { color: "danger" }],
  ["■", { color: "warning" }],
];
const KEYS = [..."1234567"];
const SIZE = { width: 4 * COLUMNS + 8, height: 14 };

function screen({ table, controls }: ScreenSession<ConnectFour>): GameScreen {
  let complaint = "";
  const drop = (text: string): void => {
    const move = rules.parseMove(text);
    complaint = (move instanceof Refused ? move : controls?.play(move))?.reason ?? "";
  };
  return {
    size: () => SIZE,
    key: ({ name }) => drop(name),
    hints: () => [{ keys: "1-7", does: "drop a disc" }],
    touch: () => ({ rows: [KEYS.map((key) => button(key, key))] }),
    draw(canvas) {
      const board = table.view();
      const seat = rules.toMove(board);
      const turn = [DISCS[seat] ?? "", ` ${table.players[seat]?.name} to move`];
      canvas.centre(0, table.outcome() ? "Connect Four" : turn);
      for (const [column, key] of KEYS.entries()) {
        const x = 5 + 4 * column;
        canvas.text(x, 2, key, { color: "muted" });
        for (let row = 0; row < ROWS; row++) {
          const disc = DISCS[board[column]?.[row] ?? -1] ?? ["·", { color: "faint" }];
          canvas.text(x, 2 + ROWS - row, [disc]);
        }
        canvas.hotspot({ x: x - 1, y: 2, width: 3, height: ROWS + 1 }, () => drop(key));
      }
      canvas.centre(ROWS + 4, complaint, { color: "warning" });
    },
    result() {
      const outcome = table.outcome();
      if (!outcome) return undefined;
      const winner = table.players[outcome.winner ?? -1]?.name ?? "Nobody";
      return {
        result: resultFor(outcome, table.seat, 2),
        lines: [`${winner} won: ${outcome.reason}.`],
        area: { x: 0, y: ROWS + 4, width: SIZE.width, height: 3 },
      };
    },
  };
}

export const play: Play<ConnectFour> = {
  rulebook,
  help: [{ heading: "Rules", entries: ["Get four discs in a line: across, up or slanting."] }],
  async dealer({ given }) {
    const rival: Player =
      given.vs === "human" ? { kind: "human", name: "Guest" } : { kind: "bot", name: "blocker" };
    return { deal: async () => ({ setup: null, players: [YOU, rival] }) };
  },
  screen,
  replayPaceMs: 600,
};
