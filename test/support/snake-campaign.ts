import { createPlayer } from "../../bench/snake-player.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { campaignPlay } from "../../src/games/snake/campaign/play.ts";
import { snakeGame } from "../../src/games/snake/descriptor.ts";
import { categoryOf, levelAt } from "../../src/games/snake/progress.ts";
import { playOnStage } from "./stage.ts";

export const [campaign] = snakeGame.modes;

/** A player that never slips. */
export const flawless = (chasesBonus = true) =>
  createPlayer({ reactionMs: 0, timingMs: 0, chasesBonus }, seededRandom("player"));

/** A line of the scores for a level that was cleared. */
export const cleared = (level, score, more) => ({
  format: 1,
  id: `${level}/${score}`,
  game: campaign.name,
  category: categoryOf(levelAt(level)),
  won: true,
  score,
  unit: "points",
  better: "higher",
  finishedAt: "2030-01-01T00:00:00.000Z",
  record: null,
  ...more,
});

/** Opens the campaign with these scores stored. `screen.steer` then plays the level by keys. */
export async function playCampaign(scores = [], options = {}) {
  const lines = scores.map((score) => `${JSON.stringify(score)}\n`).join("");
  const stored = new Map(lines ? [["scores.jsonl", lines]] : []);
  let table = null;
  const watched = (session) => {
    table = session.table;
    return campaignPlay.screen(session);
  };
  const mode = { ...campaign, load: async () => ({ ...campaignPlay, screen: watched }) };
  const screen = await playOnStage(mode, {}, { seed: null, stored, ...options });
  const steer = async (isDone = () => false, player = flawless()) => {
    while (!table.outcome() && !isDone(table.view())) {
      const { steps } = table.view();
      await screen.press(player(table.view()));
      while (table.view().steps === steps && !table.outcome()) await screen.advance(60);
    }
    if (table.outcome()) await screen.advance(2000);
  };
  return Object.assign(screen, { steer, view: () => table.view() });
}
