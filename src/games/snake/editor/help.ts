import { COLORS } from "../../../field/drawing/picture.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";

const PEN = "change the pen: up, drawing as you move, or erasing as you move";
const BRUSH = "change the brush: one cell, or a block of 2×2";
const DRAG = "draw a line; with the pen up, one that starts on a wall erases";

export const HELP: readonly HelpSection[] = [
  {
    heading: "Keys and mouse",
    for: "keys",
    entries: [
      { term: "Arrows", means: "move the cursor, as do WASD, hjkl and the keypad" },
      { term: "Space", means: "build a wall, or erase one; so does a click" },
      { term: "Drag", means: DRAG },
      { term: "P", means: PEN },
      { term: "B", means: BRUSH },
      { term: "@", means: "start the snake here, as does O" },
      { term: "U R", means: "undo and redo" },
      { term: "PgUp PgDn", means: "scroll a large map, as does the wheel" },
      { term: "Home End", means: "scroll it sideways" },
      { term: "T", means: "try the map" },
      { term: "Enter", means: "save it among the levels" },
    ],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [
      { term: "Tap", means: "build a wall, or erase one" },
      { term: "Drag", means: DRAG },
      { term: "← →", means: "move the cursor, for fine work" },
      { term: "Wall", means: "build or erase at the cursor" },
      { term: "Pen", means: PEN },
      { term: "Brush", means: BRUSH },
      { term: "Start", means: "start the snake at the cursor" },
      { term: "◄◄ ►►", means: "scroll a large map" },
      { term: "Try", means: "play the map" },
      { term: "Save", means: "keep it among the levels" },
    ],
  },
  {
    heading: "Making a good map",
    entries: [
      {
        term: "××",
        style: { color: COLORS.sealed },
        means: "is sealed off: no food will ever fall there",
      },
      "A map that is built only of 2×2 blocks can always be filled, and the top line says so.",
      "A gap in the border needs another one opposite, where the snake comes back in.",
    ],
  },
];
