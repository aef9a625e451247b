import type { HelpSection } from "../../../ui/widgets/help.ts";
import { GLYPHS } from "./looks.ts";

export const HELP: readonly HelpSection[] = [
  {
    heading: "The game",
    entries: [
      "Hide your fleet, then take turns to fire at the other sea. Each shot is a miss, a hit, or sinks a ship and names it. Sink the whole fleet to win; the fewer shots, the better your score.",
      "In salvo, a turn is one shot for each ship that you have afloat. In no-touch, ships may not touch even at a corner, so the water around a wreck is marked.",
    ],
  },
  {
    heading: "Placing",
    entries: [
      { term: "Arrows", means: "Move the ship; so do WASD, hjkl and a click" },
      { term: "R, Space", means: "Rotate it" },
      { term: "Enter", means: "Put it down; once all are down, start" },
      { term: "X", means: "Shuffle the ships that you have not placed yourself" },
      { term: "U", means: "Take the last ship back; so does Backspace" },
    ],
  },
  {
    heading: "Firing",
    entries: [
      { term: "Arrows", means: "Aim; or type a cell, such as B7" },
      { term: "Enter", means: "Fire; so does Space. In salvo, mark a cell or unmark it" },
      { term: "%", means: "Coach: the chance of a ship in each cell. The game sets no records" },
      { term: "Tab", means: "Show the other sea, when only one fits" },
      { term: "/", means: "Chat, in a network game" },
      { term: "!", means: "Resign a network game" },
    ],
  },
  {
    heading: "The seas",
    entries: [
      { term: GLYPHS.water, means: "Not yet tried", style: { color: "faint" } },
      { term: GLYPHS.miss, means: "A miss", style: { color: "info", bold: true } },
      { term: GLYPHS.hit, means: "A hit", style: { color: "flame", inverse: true } },
      { term: GLYPHS.clear, means: "Empty, since it is beside a wreck", style: { color: "info" } },
      { term: GLYPHS.marked, means: "Marked for this salvo", style: { color: "warning" } },
      { term: "› ‹", means: "The latest shot", style: { color: "warning", bold: true } },
      {
        term: "A",
        means:
          "A ship: A carrier, B battleship, C cruiser, S submarine, D destroyer, G gunboat, T tanker",
        style: { color: "calm", inverse: true },
      },
      {
        term: "a",
        means: "A wreck. An enemy's is drawn once the hits leave no doubt where it lies",
        style: { color: "faint", inverse: true },
      },
    ],
  },
];
