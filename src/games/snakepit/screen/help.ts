import { COLORS } from "../../../field/drawing/picture.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";

const rules = (rounds: string): HelpSection => ({
  heading: "Rules",
  entries: [
    `All snakes move at once, and the last one left wins the round. The first to win ${rounds} ` +
      "wins. A snake is out if it hits a wall or any body, or starves: each step costs " +
      "1 health, and food brings it back to 100 and adds a cell.",
    "When two heads meet, the shorter snake is out, and if they are as long, both are. " +
      "The cell that a tail is leaving is safe, unless that snake has just eaten.",
  ],
});

const legend = (own: string): HelpSection => ({
  heading: "Legend",
  entries: [
    {
      term: "──►",
      ascii: "oo@",
      style: { color: "good", inverse: true },
      means: own,
    },
    {
      term: "─A►",
      ascii: "aaA",
      style: { color: "accent", inverse: true },
      means: "a rival, marked with its letter",
    },
    { term: "●", ascii: "*", style: { color: COLORS.food, bold: true }, means: "food" },
    { term: "▒ │", ascii: "#", style: { color: COLORS.wall }, means: "a wall" },
    {
      term: "·",
      style: { color: COLORS.wall },
      means: "along the edge, a way out and in again on the other side",
    },
    { term: "9 ♥80", ascii: "9 +80", means: "a snake's length and health" },
    { term: "★", style: { color: "warning" }, means: "a round won" },
  ],
});

const RIVALS: HelpSection = {
  heading: "Rivals",
  entries: [
    { term: "random", means: "avoids only certain death" },
    { term: "hungry", means: "goes straight for food and is slow to see you, so cut it off" },
    { term: "viper", means: "looks many turns ahead, and hunts you" },
    "The rules are those of Battlesnake, whose bots can play here. Battlesnake is its " +
      "owner's mark, and Parlor is not affiliated with it.",
  ],
};

export const HELP: readonly HelpSection[] = [
  rules("three rounds"),
  legend("your snake; two players are marked 1 and 2"),
  {
    heading: "Keys",
    for: "keys",
    entries: [
      { term: "Arrows", means: "steer, as do hjkl and the keypad; straight back is ignored" },
      { term: "WASD", means: "steer too, or steer player 2 if there is one" },
      { term: "Space", means: "stop and go on, as does P" },
      { term: "Enter", means: "once you are out, skip to the end of the round" },
    ],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [
      { term: "Swipe", means: "steer, as do the arrow buttons; straight back is ignored" },
      { term: "Stop, Go", means: "stop and go on" },
      { term: "Skip", means: "once you are out, skip to the end of the round" },
    ],
  },
  RIVALS,
];

export const ROOM_HELP: readonly HelpSection[] = [
  rules("enough rounds"),
  legend("your snake"),
  {
    heading: "Keys",
    for: "keys",
    entries: [{ term: "Arrows", means: "steer, as do WASD and hjkl; straight back is ignored" }],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [{ term: "Swipe", means: "steer, as do the arrow buttons; straight back is ignored" }],
  },
  RIVALS,
];
