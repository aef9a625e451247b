import fs from "node:fs";
import path from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { tempFolder } from "../../../test/support/command.ts";
import { finished, seatResult } from "../../../test/support/simulated-tournaments.ts";
import { endingOf } from "../../engine/tournament/results.ts";
import { standingsOf } from "../../engine/tournament/standings.ts";
import { textWidth } from "../../ui/text.ts";
import { gamesCsv, standingsCsv } from "./csv.ts";
import { chosenReplays } from "./report/replays.ts";
import { resultLines } from "./table-text.ts";
import { closeGroups, fixturesOf, recordPath } from "./tournament.ts";

function resultsOf(names, format = "duels") {
  const bots = names.map((name) => ({ name, fingerprint: "" }));
  const words = { title: "Nim", rules: "three heaps", measure: "wrong guesses", progress: "taken" };
  const tournament = { ...words, format, games: 20, seed: "=seed", bots };
  const played = fixturesOf(tournament).map((fixture) => {
    const seats = fixture.bots.map((_, seat) => seatResult(seat ? "lost" : "won", { measure: 3 }));
    return { ...finished(fixture.bots, fixture.deal, seats), ...fixture };
  });
  return { tournament, played, standings: standingsOf(format, names, played) };
}

test("no cell of either CSV file is a formula", () => {
  const results = resultsOf(["=1+1", "+A1", "-2", "@SUM(A1)", 'a,"b";c'], "solo");
  const [standings, games] = [standingsCsv, gamesCsv].map((csv) => Papa.parse(csv(results)).data);
  expect(standings.slice(1, 6).map((row) => row[1])).toEqual([
    "'=1+1",
    "'+A1",
    "'-2",
    "'@SUM(A1)",
    'a,"b";c',
  ]);
  expect([...standings, ...games].flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test.each([40, 64, 80, 120])("the results fit %i columns", (width) => {
  for (const format of ["duels", "solo"]) {
    const lines = resultLines(resultsOf(["Ada", "李雷".repeat(40), "Cy"], format), width);
    expect(Math.max(...lines.map(textWidth))).toBeLessThanOrEqual(width);
    expect(lines.join("\n")).toMatch(/Name +Rating +95% interval/);
  }
});

test("a group holds only bots of which none can be told from another", () => {
  const close = { a: "b", b: "acd", c: "bd", d: "bc", e: "" };
  const standings = Object.entries(close).map(([name, rivals]) => ({ name, closeTo: [...rivals] }));
  expect(closeGroups(standings).map((group) => group.join(""))).toEqual(["ab", "bcd"]);
});

test("a report that cannot hold every replay holds some of every seating", () => {
  const [results, folder] = [resultsOf(["Ada", "Bob", "Cy"]), tempFolder()];
  fs.mkdirSync(path.join(folder, "records"));
  for (const game of results.played)
    fs.writeFileSync(path.join(folder, recordPath(game)), "x".repeat(100));
  const chosen = chosenReplays(results, folder, 1250);
  expect(chosen.map(({ deal }) => deal)).toEqual(Array(6).fill([1, 2]).flat());
  expect(chosenReplays(results, folder)).toHaveLength(60);
});

test("names that hold commas do not run together", () => {
  expect(resultLines(resultsOf(["Hopper, Grace", "Lovelace, Ada"]))).toContain(
    "  Hopper, Grace / Lovelace, Ada",
  );
});

test.each([
  [{ won: "sank the fleet", lost: "had its fleet sunk" }, "the loser had its fleet sunk"],
  [{ lost: "four in a line", won: "four in a line" }, "four in a line"],
  [{ won: "an opponent forfeited", forfeited: "the bot crashed" }, "the bot crashed"],
  [{ lost: "hit a wall" }, "hit a wall"],
])("a game's ending says whom it is about: %o", (endings, text) => {
  const seats = Object.entries(endings).map(([result, ending]) => seatResult(result, { ending }));
  expect(endingOf({ seats })).toBe(text);
});
