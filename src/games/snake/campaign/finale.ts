// After the last level: a trophy, and what the player has won.

import { Animation } from "../../../ui/animation.ts";
import type { Line } from "../../../ui/canvas.ts";
import { enterHint } from "../../../ui/hints.ts";
import type { OpenScreen } from "../../../ui/screen.ts";
import { capitalised, count, grouped } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { ALL_MEDALS, CAMPAIGN, type Level, nextMedal, type Progress } from "../progress.ts";
import { muted } from "../screen/words.ts";
import { stars } from "./words.ts";

const TALLY_MS = 1500;
const TROPHY = [
  "╭─┬─────────┬─╮",
  "│ │  ★ ★ ★  │ │",
  "╰─┤  ━┓┏━►  ├─╯",
  "  ╰╮  ┗┛   ╭╯  ",
  "   ╰──┬─┬──╯   ",
  "    ╭─┴─┴─╮    ",
  "    ╰─────╯    ",
];

export function finale(progress: Progress): OpenScreen<void> {
  return (scene, close) => {
    const tally = new Animation(scene, TALLY_MS);
    return {
      hints: () => [enterHint("levels")],
      touch: () => ({ rows: [[button("Levels", "enter")]] }),
      key({ name }) {
        if (tally.running) tally.skip();
        else if (name === "enter" || name === "escape") close();
      },
      draw(canvas) {
        const words = summary(progress, Math.ceil(tally.progress * CAMPAIGN.length));
        const trophy = TROPHY.map((row): Line => [[row, { color: "warning", bold: true }]]);
        const hasRoom = canvas.height > words.length + trophy.length;
        canvas.middle(hasRoom ? [...trophy, "", ...words] : words);
      },
    };
  };
}

/** The stars come out level by level: so far, for `shown` of them. */
function summary({ best, medals }: Progress, shown: number): Line[] {
  const entry = (level: Level) => [
    ` ${capitalised(level.map).padEnd(11)}`,
    ...stars(level, level.number <= shown ? best(level) : undefined),
    "  ",
  ];
  const half = CAMPAIGN.length / 2;
  const table = CAMPAIGN.slice(0, half).map(({ number }) =>
    CAMPAIGN.filter((level) => level.number % half === number % half).flatMap(entry),
  );
  const points = CAMPAIGN.reduce((sum, level) => sum + (best(level) ?? 0), 0);
  const goldsLeft = CAMPAIGN.filter((level) => nextMedal(level, best(level))).length;
  return [
    [[" CAMPAIGN COMPLETE! ", { color: "good", bold: true, inverse: true }]],
    "",
    ...table,
    "",
    [[`${medals} of ${ALL_MEDALS} medals · ${grouped(points)} points`, { bold: true }]],
    muted(goldsLeft > 0 ? `${count(goldsLeft, "gold")} still to win` : "Gold on every level!"),
  ];
}
