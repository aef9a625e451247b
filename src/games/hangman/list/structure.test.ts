import { describe, expect, test } from "vitest";
import { readWordList } from "./read-list.ts";

/** Each entry as "word" or "word=clue". */
async function read(text, options) {
  const { words, clues } = await readWordList(text, options);
  return words.map((word) => (clues.has(word) ? `${word}=${clues.get(word)}` : word));
}

async function notesOn(text, options) {
  return (await readWordList(text, options)).notes.map((note) => note.text);
}

const PAIRS = [
  ["comet", "has a long tail"],
  ["black hole", "lets no light out"],
  ["moon", "goes round a planet"],
];
const CLUED = PAIRS.map((pair) => pair.join("="));
const WORDS = PAIRS.map(([word]) => word);
const lines = (line) => PAIRS.map(([word, clue], at) => line(word, clue, at + 1)).join("\n");
const json = (item) => JSON.stringify(PAIRS.map(([word, clue], at) => item(word, clue, at + 1)));
const keyed = (value) => Object.fromEntries(PAIRS.map(([word, clue]) => [word, value(clue)]));
const CSV = lines((word, clue) => `${word},${clue}`);

describe("a glossary gives its words and clues", () => {
  const marks = [
    "\t",
    ";",
    ",",
    ", ",
    "|",
    " | ",
    ":",
    ": ",
    "=",
    " = ",
    " - ",
    " – ",
    "—",
    " -> ",
  ];
  test.each([...marks, "::", "/////", " ... ", " -- ", "##", ";;"])("split by %j", async (mark) => {
    expect(await read(lines((word, clue) => word + mark + clue))).toEqual(CLUED);
  });

  test.each([
    ["in quotes", lines((word, clue) => `"${word}","${clue}"`)],
    ["in quotes, with spaces", lines((word, clue) => `"${word}", "${clue}" `)],
    ["under a header", `term,definition\n${CSV}`],
    ["under a header in capitals", `Thing,Fact\n${CSV}`],
    ["under a header that only its shortness shows", `thing,fact\n${CSV}`],
    ["under a header in Spanish", `palabra,pista\n${CSV}`],
    [
      "under a title and a header",
      `Space,,\nSaved,2031-04-09,\n,,\nWord,Clue,Unit\n${lines((w, c) => `${w},${c},1`)}`,
    ],
    ["under a title", `Space words\n\n${lines((word, clue) => `${word} - ${clue}`)}`],
    ["in sections", `[SPACE]\n${lines((word, clue) => `${word}:${clue}`)}\n\n[EMPTY]`],
    ["with the clues first", lines((word, clue) => `${clue}|${word}`)],
    ["with numbers first", lines((word, clue, n) => `${n}\t${word}\t${clue}`)],
    ["with # over its numbers", `#,word,clue\n${lines((word, clue, n) => `${n},${word},${clue}`)}`],
    ["with parts of speech first", lines((word, clue) => `noun,${word},${clue}`)],
    [
      "among other named columns",
      `Topic,Example,Word,Word type,Hint\n${lines((w, c) => `sky,I saw it there.,${w},thing,${c}`)}`,
    ],
    ["lined up with spaces", lines((word, clue) => word.padEnd(14) + clue)],
    ["with each clue under its word", lines((word, clue) => `${word}\n  ${clue}\n`)],
    ["as JSON strings", json((word, clue) => `${word} - ${clue}`)],
    ["with remarks", lines((word, clue) => `${word} (n.): ${clue}`)],
    [
      "as flash cards",
      `#separator:tab\n${lines((w, c) => `<b>${w}</b>\t<div>${c}</div>[sound:a.mp3]`)}`,
    ],
    ["as numbered items", `Learn these.\n${lines((word, clue, n) => `${n}. ${word} - ${clue}`)}`],
    ["as bullets in Markdown", `# Space\n${lines((word, clue) => `- **${word}**: ${clue}`)}`],
    [
      "as headings in Markdown",
      `# Space\n${lines((word, clue) => `### ${word}\n**Definition:** ${clue}\n\n---`)}`,
    ],
    ["under headings of topics", lines((w, c, n) => `## Sky ${"I".repeat(n)}\n${w}: ${c}`)],
    ["as bold lines", lines((word, clue) => `**${word}:** ${clue}`)],
    [
      "as a table in Markdown",
      `All about space.\n\n| a | b |\n|---|:-:|\n${lines((w, c) => `| ${w} | ${c} |`)}`,
    ],
    ["as a JSON object", JSON.stringify(keyed((clue) => clue))],
    ["as JSON objects by topic", JSON.stringify({ sky: keyed((clue) => clue), sea: {} })],
    ["as JSON with several clues", JSON.stringify(keyed((clue) => [clue, "is far from here"]))],
    [
      "as JSON records by word",
      JSON.stringify(keyed((clue) => ({ part: "noun", definition: clue }))),
    ],
    ["as JSON records", json((word, hint, id) => ({ id, category: "sky", hint, word }))],
    ["as JSON questions", json((answer, question) => ({ question, answer, options: ["a", "b"] }))],
    ["as JSON records with unknown keys", json((w, c) => ({ c, w }))],
    [
      "as JSON records with nested clues",
      json((word, definition) => ({ word, meanings: [{ pos: "n", definition }] })),
    ],
    [
      "as JSON records in topics",
      `[{"name": "Sky", "words": ${json((word, hint) => ({ word, hint }))}}]`,
    ],
    ["as JSON rows", json((word, clue) => [word, clue])],
    ["as JSON objects of one pair", json((word, clue) => ({ [word]: clue }))],
    ["as JSON columns", JSON.stringify({ words: WORDS, hints: PAIRS.map(([, clue]) => clue) })],
    [
      "as TypeScript among other code",
      `type Card = {\n  word: string;\n};\nconst cards: Card[] = ${json((word, hint) => ({ word, hint }))};\nexport default cards;`,
    ],
    ["as JSON Lines", lines((word, hint) => JSON.stringify({ word, hint }))],
    ["as JavaScript", `const words = [\n${lines((w, c) => `{ word: '${w}', hint: "${c}" },`)}\n];`],
  ])("%s", async (_, text) => {
    expect(await read(text)).toEqual(CLUED);
  });

  test.each([
    ["in quotes", 'comet,"ice, dust and ""gas""\nin orbit"', 'ice, dust and "gas" in orbit'],
    ["without quotes", "comet,ice, dust and gas", "ice, dust and gas"],
    ["after a stray quote", 'comet,"dirty snowball of ice', '"dirty snowball of ice'],
  ])("a clue keeps its own marks, %s", async (_, row, clue) => {
    expect(await read(`${row}\nsun,"a star, and ours"\nmoon,goes round a planet`)).toEqual([
      `comet=${clue}`,
      "sun=a star, and ours",
      "moon=goes round a planet",
    ]);
  });

  test("a part of speech may be all that stands before a clue", async () => {
    expect(await read("orbit (v.) to go round\ncomet n. a ball of ice")).toEqual([
      "orbit=(v.) to go round",
      "comet=n. a ball of ice",
    ]);
  });

  test.each([
    ["orbit v. to go round", "orbit=v. to go round"],
    ["asteroid a rock in space", "asteroid=a rock in space"],
  ])("among lined-up rows, %j needs only one space", async (row, entry) => {
    const text = `sun     the star of our day\n${row}\nmoon    it lights the night`;
    expect(await read(text)).toContain(entry);
  });

  test("a heading's clue is the paragraph under it", async () => {
    const page = "## Comet\n\nA ball of ice\nwith a tail.\n\nSee also: Sun\n## Sun\nOur own star.";
    expect(await read(page)).toEqual(["comet=A ball of ice with a tail.", "sun=Our own star."]);
  });

  test("commas in every clue do not outvote the mark before them", async () => {
    expect(await read("comet: ice, dust and gas\nsun: big, hot and near")).toEqual([
      "comet=ice, dust and gas",
      "sun=big, hot and near",
    ]);
  });

  test("a word may lack its clue, or be called word", async () => {
    expect(await read("word: a unit of language\nverb\nnoun: it names a thing")).toEqual([
      "word=a unit of language",
      "verb",
      "noun=it names a thing",
    ]);
  });
});

test.each([
  ["numbers", `Learn these by heart\n\n${lines((word, _, n) => `${n}. ${word}`)}\nName: ____`],
  ["bullets", `Space\n${lines((word) => `* ${word}`)}`],
  [
    "topics that each have a sentence",
    "## Far\nSay each of these.\n- comet\n- black hole\n## Near\nThis is the last.\n- moon",
  ],
  [
    "numbers, with advice under headings",
    `## Sky\n${lines((w, _, n) => `${n}. ${w}`)}\n## Tip\nSay each of them.\n## Test\nIt is on Friday.`,
  ],
  ["boxes to tick", lines((word) => `- [ ] ${word}`)],
  ["items side by side", "1. comet     2. black hole\n3. moon"],
  [
    "numbers, with tips in bullets",
    `${lines((w, _, n) => `${n}) ${w}`)}\n- Say each one aloud\n- Then cover it up`,
  ],
  ["a column with counts", lines((word, _, n) => `${word},${n}`)],
  ["a named column", `word,category\n${lines((word) => `${word},sky`)}`],
  ["columns of topics", "Small,Large\ncomet,black hole\nmoon"],
  ["a JSON array", JSON.stringify(WORDS)],
  ["JSON topics", '{"far": ["comet", "black hole"], "near": {"very": ["moon"]}}'],
  [
    "JSON with a title",
    JSON.stringify({ title: "Space", meta: { by: "me" }, tags: ["sky"], words: WORDS }),
  ],
  ["Python lists", "import random\nfar = ['comet', 'black hole']\nnear = ['moon']\nprint(far)"],
  ["Python's other forms", "far = ('comet', 'black hole')\nnear = 'moon'.split()"],
  ["JSON by number", JSON.stringify({ ...WORDS })],
])("a list of %s gives its entries whole", async (_, text) => {
  expect(await read(text)).toEqual(WORDS);
});

test.each([
  ["rows of any length", "sun moon\nstar, comet; orbit", "sun moon star comet orbit"],
  ["one line", "word, black hole, sun", "word black hole sun"],
  ["ragged rows", "Sun, Moon\nstar, black hole, orbit\nsky", "sun moon star black hole orbit sky"],
  ["one column", "Word\nsun\nblack hole", "word sun black hole"],
  ["a few endings", "sun\n-ing\nmoon\n-ed\nstar", "sun ing moon ed star"],
  [
    "a story",
    "The sun rose at last, red and low.\nWe all ran out, and it set.",
    "the sun rose at last red and low we all ran out it set",
  ],
  [
    "long lines with a few phrases",
    "sun, moon, star, sky, dust, ice, man in orbit\ngas, ring, tail, rock, dawn, dusk, out of sight, day",
    "sun moon star sky dust ice man in orbit gas ring tail rock dawn dusk out of sight day",
  ],
  ["a title", "Week 3 spellings\nsun\nmoon\nHard ones:\norbit", "sun moon orbit"],
  ["broken brackets", '["sun", "moon" "star"', "sun moon star"],
])("a plain list with %s is read word by word", async (_, text, words) => {
  expect(await read(text)).toEqual(words.split(" "));
});

test("phrases beside a column of topics are kept whole", async () => {
  const phrases = [..."abcdef"].map((letter) => `plan ${letter} at last`);
  expect(await read(phrases.map((phrase) => `plans,${phrase}`).join("\n"))).toEqual(phrases);
});

describe("options", () => {
  const CARDS = "Spanish;English\nel sol;sun\nla luna;moon";

  test.each([
    [{}, ["el sol", "sun", "la luna", "moon"]],
    [{ column: 2 }, ["sun", "moon"]],
    [{ column: "spanish", clues: "ENGLISH" }, ["el sol=sun", "la luna=moon"]],
    [{ clues: 1 }, ["sun=el sol", "moon=la luna"]],
    [{ column: 2, noHeader: true }, ["english", "sun", "moon"]],
    [{ phrases: true }, ["spanish;english", "el sol;sun", "la luna;moon"]],
    [{ phrases: true, column: 1 }, ["el sol", "la luna"]],
  ])("%j decide", async (options, entries) => {
    expect(await read(CARDS, options)).toEqual(entries);
  });

  test("a JSON field is a column", async () => {
    const cards = '[{"es": "sol", "en": "sun"}, {"es": "luna", "en": "moon"}]';
    expect(await read(cards, { column: "en", clues: "es" })).toEqual(["sun=sol", "moon=luna"]);
  });

  test.each([
    [
      { column: 3 },
      '--column "3" is not in this list, which has 2 columns: 1 ("Spanish"), 2 ("English").',
    ],
    [{ column: 1, clues: "spanish" }, "name the same column"],
  ])("%j is refused", async (options, message) => {
    await expect(read(CARDS, options)).rejects.toThrow(message);
  });
});

test.each([
  ["sun moon\nstar", []],
  [
    "sun, black hole, moon",
    [
      'Read "black hole" as separate words. To keep phrases whole, put one entry on each line and use --phrases.',
    ],
  ],
  [
    "sun\nblack hole\nmoon",
    ['Read "black hole" as separate words. To keep phrases whole, use --phrases.'],
  ],
  [
    "the man in orbit",
    ["Read sentences as separate words. To keep each line whole, use --phrases."],
  ],
  [
    "sol;sun\nluna;moon",
    ["Read every column as words. To play one, use --column, and --clues for its hints."],
  ],
  ['{"sky": ["sun"], "sea": ["eel"]}', ['Left out 2 keys: "sky", "sea".']],
  [
    "Say these\n1. sun (hot)\n2. moon",
    [
      'Left out 1 line that is not an entry: "Say these".',
      'Left out 1 remark in brackets: "(hot)".',
    ],
  ],
  [
    "# sky\nsun 12\nSun",
    [
      'Left out 1 comment line: "# sky".',
      'Left out 1 number or lone mark: "12".',
      'Left out 1 repeat: "sun".',
    ],
  ],
  [
    "sun\tour own star\tnoun\n\ta lost clue\tnoun",
    [
      "Took the words from column 1 and the clues from column 2. --column and --clues choose others.",
      "Left out column 3.",
      'Left out 1 row with no word: "a lost clue noun".',
    ],
  ],
])("the notes on %j name all that was left out or guessed", async (text, notes) => {
  expect(await notesOn(text)).toEqual(notes);
});

test("broken JSON is refused with its line, since its clues would be taken for words", async () => {
  await expect(read('{"sun": "our star",\n"moon" "round"}')).rejects.toThrow("at line 2");
});

test.each([
  ["a language", "word,english\nsol,sun\nluna,moon\nmar,sea"],
  ["the second language", "spanish,english,unit\nsol,sun,1\nluna,moon,1\nmar,sea,2"],
  [
    "a language before an example",
    "spanish,example,english\nsol,sale el sol,sun\nluna,mira la luna,moon\nmar,vamos al mar,sea",
  ],
  ["the fuller column", "word,hint,translation\nsol,it is hot,sun\nluna,,moon\nmar,,sea"],
])("the clues are the translation, under %s", async (_, text) => {
  expect(await read(text)).toEqual(["sol=sun", "luna=moon", "mar=sea"]);
});

test.each([
  ["a header alone", "term,topic,meaning", []],
  [
    "a header of two rows",
    "About,,Figures\nword,clue,uses\nsun,our own star,3",
    ["sun=our own star"],
  ],
  ["a total beside clues", "word,clue,uses\nsun,our own star,3\nTotal,,3", ["sun=our own star"]],
  ["a total of counts", "word,count\nSun,3\nMoon,2\nTotal,5", ["sun", "moon"]],
  ["the word total", "word,count\nsun,3\nmoon,2\ntotal,1", ["sun", "moon", "total"]],
])("a spreadsheet with %s gives only its entries", async (_, text, entries) => {
  expect(await read(text)).toEqual(entries);
});

test.each([
  ["", "Put one word on each line."],
  ["r2d2 c3po", '"r2d2" has digits. Use words made of letters.'],
  ["word,clue", "It has only a header. Add rows, or use --no-header."],
  ["# sun\n# moon", "A line that starts with # or // is a comment. Put the words on other lines."],
])("the list %j, which has no word, gets one cause and a way out", async (text, whyEmpty) => {
  expect(await readWordList(text)).toMatchObject({ words: [], whyEmpty });
});

test("HTML entities are decoded, and split no row", async () => {
  const cards =
    "word,clue\npi&ntilde;ata,&quot;Hit&nbsp;it&#44; Zo&#235;&quot;\nit&#x27;s,it &amp; is";
  expect(await read(cards)).toEqual(['piñata="Hit it, Zoë"', "it's=it & is"]);
});
