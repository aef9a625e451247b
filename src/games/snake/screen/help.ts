import { COLORS } from "../../../field/drawing/picture.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";

export const LEGEND: HelpSection = {
  heading: "Legend",
  entries: [
    {
      term: "──►",
      ascii: "oo@",
      style: { color: COLORS.snake, inverse: true },
      means: "the snake",
    },
    {
      term: "●",
      ascii: "*",
      style: { color: COLORS.food, bold: true },
      means: "food; an arrow points to it if out of sight",
    },
    { term: "▒ │", ascii: "#", style: { color: COLORS.wall }, means: "a wall" },
    {
      term: "·",
      style: { color: COLORS.wall },
      means: "along the edge, a way out and in again on the other side",
    },
  ],
};

export const STEERING = {
  keys: [
    {
      term: "Arrows",
      means: "steer, as do WASD, hjkl and the keypad; up to three turns wait in line",
    },
    { term: "Space", means: "stop and go on, as does P" },
  ],
  touch: [
    { term: "Swipe", means: "steer, as do the arrow buttons; up to three turns wait in line" },
    { term: "Stop, Go", means: "stop and go on" },
  ],
};

export const HELP: readonly HelpSection[] = [
  {
    heading: "Rules",
    entries: [
      "Steer to the food. Each piece scores one, and makes the snake longer and a little quicker. " +
        "Hit a wall or your own body and the game ends; the cell that your tail is leaving is safe. " +
        "Fill every cell that you can reach to win.",
    ],
  },
  LEGEND,
  {
    heading: "Keys",
    for: "keys",
    entries: [
      ...STEERING.keys,
      { term: "Tab", means: "hand over to the autopilot, or take over; the game sets no record" },
      { term: "+ -", means: "make the autopilot faster or slower" },
    ],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [
      ...STEERING.touch,
      { term: "Autopilot", means: "let it steer until you tap Take over; the game sets no record" },
      { term: "Faster", means: "speed the autopilot up; Slower slows it" },
    ],
  },
];
