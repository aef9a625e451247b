import type { HelpSection } from "../../../ui/widgets/help.ts";
import { FOOD_STYLE, HEADS, SNAKE_STYLE, WALL_STYLE } from "./field.ts";

export const HELP: readonly HelpSection[] = [
  {
    heading: "Rules",
    entries: [
      "Steer to the food. Each piece scores one, and makes the snake longer and a little quicker. " +
        "Hit a wall or your own body and you lose; the cell that your tail is leaving is safe. " +
        "Fill every cell that you can reach to win.",
    ],
  },
  {
    heading: "Legend",
    entries: [
      { term: `──${HEADS.right}`, ascii: "oo@", style: SNAKE_STYLE, means: "the snake" },
      {
        term: "●",
        ascii: "*",
        style: FOOD_STYLE,
        means: "food; an arrow points to it if out of sight",
      },
      { term: "▒ │", ascii: "#", style: WALL_STYLE, means: "a wall" },
      {
        term: "·",
        style: WALL_STYLE,
        means: "along the edge, a way out and in again on the other side",
      },
    ],
  },
  {
    heading: "Keys",
    entries: [
      { term: "Arrows", means: "steer, as do WASD and hjkl; up to three turns wait in line" },
      { term: "Space", means: "stop and go on, as does P" },
      { term: "Tab", means: "hand over to the autopilot, or take over; the game sets no record" },
      { term: "+ -", means: "make the autopilot faster or slower" },
    ],
  },
];
