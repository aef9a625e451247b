import type { HelpSection } from "../../../ui/widgets/help.ts";

export const GUESSING =
  "Guess the word one letter at a time. A right letter shows wherever it occurs. A wrong one " +
  "costs a chance and adds to the gallows. Accents do not matter, and trying a letter twice " +
  "costs nothing.";

export const HELP: readonly HelpSection[] = [
  {
    heading: "Rules",
    entries: [
      `${GUESSING} Your score is the chances that you have left.`,
      "",
      "An evil host picks no word. It answers so as to keep the most words possible, but it " +
        "never lies.",
    ],
  },
  ...controlsHelp("one chance (never your last)", "A chance"),
];

export function controlsHelp(hintPrice: string, heart: string): HelpSection[] {
  const hint = `See what the word means, for ${hintPrice}.`;
  return [
    {
      heading: "Keys",
      for: "keys",
      entries: [
        { term: "Letters", means: "Guess. You can also click one, or use the arrows and Enter." },
        { term: "Tab", means: hint },
      ],
    },
    {
      heading: "Buttons",
      for: "touch",
      entries: [
        { term: "Letters", means: "Guess." },
        { term: "Hint", means: hint },
      ],
    },
    {
      heading: "Legend",
      entries: [
        {
          term: " E ",
          means: "A letter that is in the word",
          style: { color: "good", inverse: true },
        },
        {
          term: " · ",
          means: "A letter that is not, now listed under Wrong",
          style: { color: "danger" },
        },
        { term: " ♥ ", ascii: " * ", means: heart, style: { color: "rose" } },
      ],
    },
  ];
}
