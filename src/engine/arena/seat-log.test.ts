import { expect, test } from "vitest";
import { MAX_REMARK_LENGTH } from "../record.ts";
import { SeatLog } from "./seat-log.ts";

test("of too much, a note keeps its start and standard error its end", () => {
  const log = new SeatLog(1);
  log.stderr(4, "x".repeat(5000));
  log.stderr(4, "the error");
  log.note(4, `the plan${"x".repeat(5000)}`);
  const [{ note, stderr, ...about }, ...others] = log.remarks;
  expect([about, others]).toEqual([{ movesPlayed: 4, seat: 1 }, []]);
  expect([note.length, stderr.length]).toEqual([MAX_REMARK_LENGTH, MAX_REMARK_LENGTH]);
  expect(note).toMatch(/^the planx+…$/);
  expect(stderr).toMatch(/^…x+the error$/);
});

test.each([
  [1, 2000],
  [1000, 500],
])("a long game of notes of length %i keeps its last %i", (length, kept) => {
  const log = new SeatLog(0);
  for (let move = 0; move < 3000; move++) log.note(move, "x".repeat(length));
  expect([log.remarks.length, log.remarks.at(-1).movesPlayed]).toEqual([kept, 2999]);
});
