import { COLORS } from "../../../field/drawing/picture.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";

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
  },
  {
    heading: "Keys",
    for: "keys",
    entries: [
      {
        term: "Arrows",
        means: "steer, as do WASD, hjkl and the keypad; up to three turns wait in line",
      },
      { term: "Space", means: "stop and go on, as does P" },
      { term: "Tab", means: "hand over to the autopilot, or take over; the game sets no record" },
      { term: "+ -", means: "make the autopilot faster or slower" },
    ],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [
      { term: "Swipe", means: "steer, as do the arrow buttons; up to three turns wait in line" },
      { term: "Stop, Go", means: "stop and go on" },
      { term: "Autopilot", means: "let it steer until you tap Take over; the game sets no record" },
      { term: "Faster", means: "speed the autopilot up; Slower slows it" },
    ],
  },
];
