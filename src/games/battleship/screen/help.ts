import type { HelpSection } from "../../../ui/widgets/help.ts";
import { GLYPHS } from "./legend.ts";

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
    for: "keys",
    entries: [
      { term: "Arrows", means: "Move the ship; so do WASD, hjkl and a click" },
      { term: "R, Space", means: "Rotate it" },
      { term: "Enter", means: "Put it down; once all are down, start" },
      { term: "X", means: "Shuffle the ships that you have not placed yourself" },
      { term: "U", means: "Take the last ship back; so does Backspace" },
    ],
  },
  {
    heading: "Placing",
    for: "touch",
    entries: [
      { term: "Tap", means: "Bring the ship to a cell; tap it again to put the ship down" },
      { term: "Rotate", means: "Turn it" },
      { term: "Place", means: "Put it down" },
      { term: "Shuffle", means: "Scatter the ships that you have not placed yourself" },
      { term: "Undo", means: "Take the last ship back" },
      { term: "Start", means: "Give battle, once all are down" },
    ],
  },
  {
    heading: "Firing",
    for: "touch",
    entries: [
      { term: "Tap", means: "Aim at a cell; tap it again to fire" },
      { term: "Fire", means: "Shoot where you have aimed" },
      { term: "Mark", means: "In salvo, choose a cell; the last one fires them all" },
      { term: "Coach", means: "A heat map of where the ships may be. The game sets no records" },
      { term: "Swap seas", means: "Show the small sea in full; so does a tap on it" },
      { term: "Drag", means: "Scroll a sea that does not fit" },
    ],
  },
  {
    heading: "Firing",
    for: "keys",
    entries: [
      { term: "Arrows", means: "Aim; or type a cell, such as B7" },
      { term: "Enter", means: "Fire; so do Space and a click. In salvo, mark a cell or unmark it" },
      { term: "%", means: "Coach: a heat map of where the ships may be. The game sets no records" },
      { term: "Tab", means: "Swap the seas, when one is shown in small" },
      { term: "/", means: "Chat, in a network game" },
      { term: "!", means: "Resign a network game" },
    ],
  },
  {
    heading: "Afterwards",
    for: "keys",
    entries: [
      { term: "R", means: "Review each shot beside the odds that it had, and see the costliest" },
      { term: "Enter", means: "A rematch, which keeps the series' score. Leaving ends the series" },
    ],
  },
  {
    heading: "Afterwards",
    for: "touch",
    entries: [
      { term: "Review", means: "Each shot beside the odds that it had, and the costliest" },
      { term: "Again", means: "A rematch, which keeps the series' score. Leaving ends the series" },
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
      {
        term: "34",
        means: `The coach's percentage chance of a ship. The best are underlined, and ${GLYPHS.certain} is certain`,
        style: { color: "rose", inverse: true, underline: true },
      },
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
