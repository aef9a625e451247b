import * as v from "valibot";
import type { Bot, Rulebook, Seat } from "../../src/engine/rules.ts";
import { type ConnectFour, hasLine, openColumns, rules } from "./rules.ts";

/** Wins if it can, blocks if it must, and otherwise drops a disc anywhere. */
const blocker: Bot<ConnectFour> = (board, random) => {
  const open = openColumns(board);
  const winningColumn = (seat: Seat): number | undefined =>
    open.find((column) => hasLine(board.with(column, [...(board[column] ?? []), seat]), seat));
  const own = rules.toMove(board);
  return winningColumn(own) ?? winningColumn(1 - own) ?? random.pick(open);
};

export const rulebook: Rulebook<ConnectFour> = {
  name: "connect-four",
  version: 1,
  rules,
  setupSchema: v.null(),
  scoring: {
    unit: "discs",
    better: "lower",
    score: (board, seat) =>
      hasLine(board, seat) ? board.flat().filter((owner) => owner === seat).length : null,
    category: () => "standard",
  },
  bots: [{ name: "blocker", summary: "wins if it can, and else blocks", create: () => blocker }],
};
