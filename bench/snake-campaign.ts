// Plays each level of Snake's campaign with models of people, to see how hard it and its medals are.
// Arguments: the games for each figure, and a word for the seeds. Tune on a word of your own.

import { Match } from "../src/engine/match.ts";
import { seededRandom } from "../src/engine/random.ts";
import { campaignRulebook } from "../src/games/snake/campaign/rulebook.ts";
import { CAMPAIGN, type Level, medalsWon } from "../src/games/snake/progress.ts";
import { stepsPerSecond } from "../src/games/snake/screen/pace.ts";
import { createPlayer, type Skill } from "./snake-player.ts";
import { median, table } from "./support.ts";

const [games = "100", seeds = "bench"] = process.argv.slice(2);

const NEWCOMER: Skill = { reactionMs: 450, timingMs: 40, chasesBonus: true };
const PRACTISED: Skill = { reactionMs: 300, timingMs: 28, chasesBonus: true };
const EXPERT: Skill = { reactionMs: 200, timingMs: 18, chasesBonus: true };

interface Attempt {
  readonly medals: number;
  readonly seconds: number;
}

function attempts(level: Level, skill: Skill): Attempt[] {
  return Array.from({ length: Number(games) }, (_, game) => {
    const seed = `${seeds}/${level.number}/${game}`;
    const match = new Match(campaignRulebook, { level: level.number }, seed);
    const player = createPlayer(skill, seededRandom(`player/${seed}`));
    let seconds = 0;
    while (!match.outcome()) {
      const view = match.view(0);
      seconds += 1 / stepsPerSecond(view);
      match.play(player(view));
    }
    return { medals: medalsWon(level, match.score(0) ?? undefined).length, seconds };
  });
}

function share(played: readonly Attempt[], least: number): string {
  const enough = played.filter(({ medals }) => medals >= least);
  return `${Math.round((100 * enough.length) / played.length)}%`;
}

table(
  [
    "Level",
    "Newcomer clears",
    "Practised clears",
    "Practised, no bonuses",
    "Practised gold",
    "Expert clears",
    "Expert gold",
    "Seconds",
  ],
  CAMPAIGN.map((level) => {
    const practised = attempts(level, PRACTISED);
    const expert = attempts(level, EXPERT);
    const times = expert.filter(({ medals }) => medals > 0).map(({ seconds }) => seconds);
    return [
      `${level.number} ${level.map}`,
      share(attempts(level, NEWCOMER), 1),
      share(practised, 1),
      share(attempts(level, { ...PRACTISED, chasesBonus: false }), 1),
      share(practised, 3),
      share(expert, 1),
      share(expert, 3),
      median(times).toFixed(0),
    ];
  }),
);
