import { TurnQueue } from "../../../field/turn-queue.ts";
import type { Play } from "../../../kit/play.ts";
import { CAMPAIGN } from "../progress.ts";
import { stepMsAcross } from "../screen/pace.ts";
import { campaignDealer } from "./dealer.ts";
import { layOutLevel } from "./half-field.ts";
import { HELP } from "./help.ts";
import { campaignRulebook } from "./rulebook.ts";
import { CampaignScreen } from "./screen.ts";
import type { Campaign } from "./types.ts";

export const campaignPlay: Play<Campaign> = {
  rulebook: campaignRulebook,
  help: HELP,
  replayPaceMs: 100,
  canRestart: true,
  dealer: async (_settings, services) => campaignDealer(services),
  screen: (session) => new CampaignScreen(session),
  tempo: {
    tickMs: (view, room) => stepMsAcross(layOutLevel(view.map, room).cell, view),
    steering: () => new TurnQueue(),
  },
  again(table) {
    if (table.outcome()?.winner !== table.seat) return "try again";
    return table.view().level.number < CAMPAIGN.length ? "next level" : "finish";
  },
};
