import fc from "fast-check";
import { expect, test } from "vitest";
import { checked } from "../../../engine/json.ts";
import { Problem } from "../../../engine/problem.ts";
import { setupSchema } from "../../../games/snake/rules/schemas.ts";
import { readMap } from "./read-map.ts";

const ROWS = ["#######", "#.....#", "#.##...", "#######"];
const DIGITS = ROWS.map((row) => [...row].map((char) => Number(char === "#")));
const picture = (line) => ROWS.map(line).join("\n");
const array = (line) => DIGITS.map(line).join("\n");
const spaced = picture((row) => row.replaceAll(".", " ").trimEnd());
const fields = (row) => [...row].map((char) => char.replace(".", ""));

test.each([
  ["a picture", picture((row) => row)],
  ["a picture with spaces, trimmed", spaced],
  ["a picture from Windows", `\ufeff\r\n  \r\n${spaced.replaceAll("\n", "  \r\n")}\r\n\r\n`],
  ["a picture with no-break spaces", spaced.replaceAll(" ", "\u00a0")],
  ["a picture in a spreadsheet's cells", `,,,\n${picture((row) => fields(row).join())}\n,,,,,,`],
  ["the same with semicolons", `sep=;\n${picture((row) => fields(row).join(";"))}`],
  ["the same with tabs", picture((row) => fields(row).join("\t"))],
  ["the same in quotes", picture((row) => JSON.stringify(fields(row)).slice(1, -1))],
  ["a picture in a spreadsheet's first column", picture((row) => `"${row}",,`)],
  ...[..."xX*%+=Wo█▓"].map((wall) => [`walls of ${wall}`, spaced.replaceAll("#", wall)]),
  [
    "walls of x on a floor of dashes",
    picture((row) => row.replaceAll("#", "x").replaceAll(".", "-")),
  ],
  ["walls of x in a spreadsheet", picture((row) => fields(row).join().replaceAll("#", "x"))],
  ["walls of lines", "+-----+\n|     |\n| --\n+-----+"],
  ["walls of box lines", "┌─────┐\n│     │\n│ ──\n└─────┘"],
  ["packed digits", array((row) => row.join(""))],
  ["digits with spaces", array((row) => `  ${row.join("  ")}`)],
  ["digits with commas", `,,\n${array((row) => `,${row.join()},,`)}\n,,`],
  ["digits with semicolons, in quotes", array((row) => `"${row.join('";"')}"`)],
  ["digits with tabs", array((row) => row.join("\t"))],
  ["decimals", array((row) => row.map((digit) => digit.toFixed(2)).join())],
  ["exponents", array((row) => row.map((digit) => `${digit}E+00`).join())],
  ["JSON", JSON.stringify(DIGITS)],
  ["indented JSON", JSON.stringify({ map: DIGITS }, null, 2)],
  ["JSON strings", JSON.stringify(DIGITS.map((row) => row.join("")))],
  ["C", `/* 1 is a wall */\nint map[4][7] = {\n${array((row) => `{${row.join(", ")}}, // 0`)}\n};`],
  ["flat C", `{\n${array((row) => `${row.join()},`)}\n}`],
  ["nsnake", `; note\nauthor=A\n\nstart\n; note\n${spaced.replace("  ", "x0")} ; note\nend\nmore`],
])("reads %s", (_, text) => {
  expect(readMap(text, "maps/cave.txt")).toEqual({ name: "cave", rows: ROWS });
});

test("keeps the head, an nsnake level's name, and a blank row between others", () => {
  expect(readMap("name = Two Rows\nstart\n#   @ #\n\n#\nend\n", "a.nsnake")).toEqual({
    name: "Two Rows",
    rows: ["#...@.#", ".......", "#......"],
  });
});

test.each([
  ["\n#######\n#..x..#", 'line 3, column 4: "x" is unknown'],
  ["xxxxxxx\nx..*..x", 'line 2, column 4: "*" is unknown; this picture has x for a wall'],
  ["#######\n#..1..#", 'line 2, column 4: "1" is unknown'],
  ["#######\n#\t#", 'line 2, column 2: "\\t" is unknown'],
  ["#,#,#\n#,wall,#", 'line 2, column 3: "wall" is unknown'],
  ["1 1 1\n1 2 1", 'line 2, column 3: "2" is unknown'],
  ["1,1,1\n1,10,1", 'line 2, column 3: "10" is unknown'],
  ["1,1,1\n1,,1", "line 2, column 3: a value is missing"],
  ["111\n11", "line 2, column 3: this row has 2 cells and the first 3"],
  ["111\n1111", "line 2, column 4: this row is longer"],
  ["#.@...#\n#...@.#", "line 2, column 5: a second head; the first @ is on line 1, column 3"],
  ["\n#####\n#.@.#\n#####", "line 3, column 3: no room for the snake"],
  [".".repeat(501), "line 1, column 501: a map is at most 500 cells wide"],
  ["0\n".repeat(501), "line 501, column 1: a map is at most 500 cells high"],
  ["name=x\nstart\n#.....#", 'line 2, column 1: this "start" has no "end"'],
  [" \n", "line 1, column 1: there is no map here"],
])("names the place of a fault (%#)", (text, complaint) => {
  expect(() => readMap(text, "bad.txt")).toThrow(`bad.txt, ${complaint}`);
});

test("takes the largest map, and refuses a file far longer than any", () => {
  expect(readMap(`${"0".repeat(500)}\n`.repeat(500), "big").rows).toHaveLength(500);
  expect(() => readMap("\n".repeat(9e6), "huge")).toThrow("too long to be a map");
});

test("any text gives a map that can be played, or a problem", () => {
  const piece = fc.constantFrom(...'#.@ 01,;\t\n[]{}"=', "......", "000000", "start\n", "\nend");
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    let map = { name: "", rows: [] };
    try {
      map = readMap(pieces.join(""), "any");
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
      return;
    }
    expect(checked(setupSchema, { ...map, wrap: true, speed: 5 }, "it").rows).toEqual(map.rows);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
