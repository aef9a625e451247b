import { describe, expect, test } from "vitest";
import { at } from "../../../../../test/support/trek.ts";
import { careerScene, careerViewOf, foe } from "../../../../../test/support/trek-career.ts";
import { readCareerOrder } from "./read-order.ts";

const read = (line, position) =>
  readCareerOrder(line, careerViewOf(careerScene({ rank: 3, ...position })));

describe("a preview", () => {
  test.each([
    ["preview w 90 16", {}, "Warp 5: 2 days and 125 energy. At warp 6, 1.7 days and 216 energy."],
    ["preview j 4,6 at 9", {}, "To quadrant 4,6. Warp 9:"],
    ["PREVIEW w 90 16 7", { shields: 600 }, "1.5 days and 686 energy, doubled by the shields."],
    ["preview dock", { bases: [at(2, 4)] }, "It ends in quadrant 2,4"],
    ["preview t 4,6", { klingons: [foe(at(4, 6))] }, "100% to hit"],
    ["preview p 200", {}, "Phasers, 200 energy. No Klingon is in sight, so the phasers would hit"],
    ["preview w 90 16", { daysLeft: 1.5 }, "That loses the mission"],
    ["preview w 90 16 9", { energy: 100 }, "That costs 729 energy, and we have 100."],
    ["preview g", {}, "are free."],
  ])("of %j with %j is only an answer", (line, position, words) => {
    expect(read(line, position)).toEqual({ kind: "answer", text: expect.stringContaining(words) });
  });

  test("asks for a missing value, and is still a preview afterwards", () => {
    expect(read("preview j")).toEqual({
      kind: "partial",
      line: "preview jump",
      wanted: "quadrant",
    });
    expect(read("preview jump 4,6").kind).toBe("answer");
  });

  test.each(["preview", "preview preview", "preview quit", "preview auto", "preview j 9,9"])(
    "%j is refused, with the way to write it",
    (line) =>
      expect(read(line)).toEqual({ kind: "refused", reason: expect.stringContaining("Write it") }),
  );

  test("leaves p to the phasers", () => {
    expect(read("p 100").move).toEqual({ type: "phasers", energy: 100 });
  });
});
