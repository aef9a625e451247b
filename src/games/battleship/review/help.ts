import type { HelpSection } from "../../../ui/widgets/help.ts";
import { GLYPHS } from "../screen/legend.ts";

export const REVIEW_HELP: readonly HelpSection[] = [
  {
    heading: "Reading it",
    entries: [
      "The sea is shown as it was before the shot. Each figure is the percentage chance of a ship in that cell, from what the player knew then.",
      "A shot's cost is the chance that it gave away: the best cell's, less its own. Luck plays no part, so a hit can be costly. In a salvo, each shot is held against a different cell that was passed over.",
      { term: "[12]", means: "The shot", style: { color: "accent", inverse: true } },
      {
        term: "34",
        means: `The best cells are underlined, and ${GLYPHS.certain} is certain`,
        style: { color: "rose", inverse: true, underline: true },
      },
      { term: GLYPHS.marked, means: "The rest of its salvo", style: { color: "warning" } },
    ],
  },
  {
    heading: "Moving about",
    for: "keys",
    entries: [
      { term: "Left, Right", means: "The shot before, or the next" },
      { term: "Up, Down", means: "Ten shots back, or on" },
      { term: "Home, End", means: "The first shot, or the last" },
      { term: "1, 2, 3", means: "The costliest shots" },
      { term: "Tab", means: "The other player's shots" },
      { term: "B", means: "On a sea that scrolls, look at the best cell, or back at the shot" },
      { term: "Click", means: "Go to a shot by its cell, its row in the list, or its bar" },
    ],
  },
  {
    heading: "Moving about",
    for: "touch",
    entries: [
      { term: "← →", means: "The shot before, or the next" },
      { term: "Worst", means: "The costliest shot; 2nd and 3rd are the next two" },
      { term: "Other side", means: "The other player's shots" },
      { term: "Best cell", means: "On a sea that scrolls, bring it into view" },
      { term: "Tap", means: "Go to a shot by its cell, its row in the list, or its bar" },
    ],
  },
];
