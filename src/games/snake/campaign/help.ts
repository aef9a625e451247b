import { BONUS_STYLE } from "../../../field/drawing/picture.ts";
import type { HelpSection } from "../../../ui/widgets/help.ts";
import { FOOD_POINTS } from "../progress.ts";
import { LEGEND, STEERING } from "../screen/help.ts";
import { BONUS_POINTS, SPARE_STEPS } from "./rules.ts";

export const HELP: readonly HelpSection[] = [
  {
    heading: "Rules",
    entries: [
      "Eat the level's target of food without hitting a wall or yourself. That wins bronze, and " +
        `opens the next level. Each piece scores ${FOOD_POINTS}.`,
      "Silver and gold need bonuses. One appears beside a wall after every third piece, and soon " +
        `runs out. It scores from ${BONUS_POINTS} to ${BONUS_POINTS + SPARE_STEPS}: the straighter ` +
        "your way to it, the more.",
    ],
  },
  {
    ...LEGEND,
    entries: [
      ...LEGEND.entries,
      { term: "9", style: BONUS_STYLE, means: "a bonus, counting down to 1" },
    ],
  },
  {
    heading: "Keys",
    for: "keys",
    entries: [
      ...STEERING.keys,
      { term: "Tab", means: "choose a level, before you set off or after the result" },
      { term: "R", means: "play a level that you have just cleared again" },
    ],
  },
  {
    heading: "Controls",
    for: "touch",
    entries: [
      ...STEERING.touch,
      { term: "Levels", means: "choose a level, before you set off or after the result" },
      { term: "Retry", means: "play a level that you have just cleared again" },
    ],
  },
];
