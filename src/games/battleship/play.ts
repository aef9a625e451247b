import { botText } from "../../engine/bot-choice.ts";
import { type Player, YOU } from "../../engine/record.ts";
import type { Play } from "../../kit/play.ts";
import type { Peer } from "./online/peer.ts";
import { plainBattleship } from "./plain.ts";
import { battleshipRulebook } from "./rulebook.ts";
import { playableSetup } from "./rules/random-fleet.ts";
import type { Battleship } from "./rules/types.ts";
import { HELP } from "./screen/help.ts";
import { BattleshipScreen } from "./screen/screen.ts";
import { NO_WINS, recallWins, winsAfter } from "./series-score.ts";
import { USUAL_OPPONENT, VS, wantedSetup } from "./settings.ts";

const HOT_SEAT: readonly Player[] = [
  { kind: "human", name: "Player 1" },
  { kind: "human", name: "Player 2" },
];

export const battleshipPlay: Play<Battleship> = {
  rulebook: battleshipRulebook,
  help: HELP,
  async dealer(settings, _services, memory) {
    const setup = playableSetup(wantedSetup(settings));
    const opponent = settings.get(VS);
    const name = opponent ? botText(opponent) : USUAL_OPPONENT;
    const players: readonly Player[] = name === "human" ? HOT_SEAT : [YOU, { kind: "bot", name }];
    let wins = recallWins(memory);
    return {
      deal: async () => ({ setup, players }),
      finished(table) {
        wins = winsAfter(wins, table.outcome());
      },
      memory: () => (wins === NO_WINS ? undefined : { wins }),
    };
  },
  screen: (session) => new BattleshipScreen(session),
  plain: plainBattleship(),
  review: async (table) => (await import("./review/screen.ts")).reviewScreen(table),
  replayPaceMs: 600,
};

/** The same, with a network game's chat, resigning and verdict. */
export function playAgainst(peer: Peer): Play<Battleship> {
  return {
    ...battleshipPlay,
    screen: (session) => new BattleshipScreen(session, peer),
    plain: plainBattleship(peer),
  };
}
