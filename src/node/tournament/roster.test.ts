import { expect, test } from "vitest";
import { parseRoster } from "./roster.ts";

const WELCOME = { builtIn: ["random", "admiral"], takesAddress: false };
const read = (text, welcome = WELCOME) => parseRoster("class.csv", text, welcome);
const CLEAN = [
  { name: "Zoë Li", bot: { kind: "program", command: "python3 zoe.py" } },
  { name: "Bob", bot: { kind: "built-in", name: "random" } },
];

test.each([
  ["a header", "name,bot\nZoë Li,exec:python3 zoe.py\nBob,random\n"],
  ["no header", "Zoë Li,exec:python3 zoe.py\nBob,random"],
  ["semicolons", "sep=;\nZoë Li;exec:python3 zoe.py\nBob;random\n"],
  ["tabs", "Name\tBot\nZoë Li\texec:python3 zoe.py\nBob\tRandom\n"],
  ["spaces", "# Our class\nZoë Li   exec:python3 zoe.py\nBob random\n"],
  ["colons", "Zoë Li: exec:python3 zoe.py\nBob: random\n"],
  ["quotes after spaces", 'Zoë Li, "exec:python3 zoe.py"\n"Bob", "random"\n'],
  [
    "a title and empty rows",
    "Class 4,,\n,,\nname,bot,\n\nZoë Li,exec:python3 zoe.py,\nBob,random,\n,,\n",
  ],
  ["other columns", "id,BOT,notes,Name\n1,exec:python3 zoe.py,late,Zoë Li\n2,random,,Bob\n"],
  ["an empty first column", ",Zoë Li,exec:python3 zoe.py\n,Bob,random\n"],
  ["odd spaces and accents", "Zoe\u0308\u00a0Li ,Exec:python3\u00a0zoe.py\n Bob,random\n"],
  ["a row commented out", "Zoë Li,exec:python3 zoe.py\n# Cy,admiral\nBob,random\n"],
])("reads a roster with %s", (_, text) => {
  expect(read(text)).toEqual(CLEAN);
});

test("keeps a command's own punctuation, and any name", () => {
  const text =
    '=1+1,exec:cd a; python3 "my bot.py" | cat\n"#1, ""fan""","exec:./b --weights 1,2"\n';
  expect(read(text).map(({ name, bot }) => [name, bot.command])).toEqual([
    ["=1+1", 'cd a; python3 "my bot.py" | cat'],
    ['#1, "fan"', "./b --weights 1,2"],
  ]);
});

test("takes an address only for a game that is played over HTTP", () => {
  const text = "Ada,http://127.0.0.1:8000\nBob,random\n";
  expect(read(text, { ...WELCOME, takesAddress: true })[0].bot.kind).toBe("address");
  expect(() => read(text)).toThrow('line 1: "http://127.0.0.1:8000" is not a bot for this game');
});

test.each([
  [
    "Cy,python3 cy.py",
    '"python3 cy.py" is not a bot for this game. Write random, admiral or exec:COMMAND.',
  ],
  ["Cy,admirl", '"admirl" is not a bot'],
  ["Cy,exec:", '"exec:" is not a bot'],
  ["Cy", '"Cy" has no bot'],
  [",random", "it has no name"],
  ["ada,random", '"ada" is on an earlier row too'],
  ["Cy,exec:./cy --weights 1,2", 'it goes on after the bot, with "2"'],
  ['Cy,"exec:./cy', "a quotation mark is out of place"],
  [`${"y".repeat(101)},random`, "its name is over 100"],
])("names the line of the bad row %s", (row, fault) => {
  expect(() => read(`name,bot\nAda,random\n\n${row}\nBob,random\n`)).toThrow(
    `class.csv, line 4: ${fault}`,
  );
});

test("lists the other bad rows too", () => {
  expect(() => read("Ada,x\nBob,random\nCy,y\nDi,z\n")).toThrow(/line 1: .*\n.*: 3, 4\.$/);
});

test("says what a header must be", () => {
  expect(() => read("Pupil,Command\nAda,random\nBob,random\n")).toThrow("must be: name,bot");
});

test("refuses too few bots and too many", () => {
  expect(() => read("")).toThrow("names 0 bots");
  expect(() => read("name,bot\nAda,random\n")).toThrow("names 1 bot,");
  const rows = Array.from({ length: 201 }, (_, row) => `Bot ${row},random`);
  expect(() => read(rows.join("\n"))).toThrow("up to 200 bots");
  expect(() => read(`a${" ".repeat(200_000)}b c\n`)).toThrow("class.csv");
});
