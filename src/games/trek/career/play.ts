import type { Play } from "../../../kit/play.ts";
import { plainMode } from "../plain.ts";
import { REPLAYING, TrekScreen } from "../screen/screen.ts";
import { playSpoken } from "../spoken.ts";
import { rankAfter } from "../standing.ts";
import { CareerDealer } from "./dealer.ts";
import { careerRulebook } from "./rulebook.ts";
import type { Career } from "./rules/types.ts";
import { careerFittings } from "./screen/fittings.ts";
import { careerStaff } from "./staff.ts";
import { careerVoice } from "./voice.ts";
import { CAREER_HELP } from "./wording/help.ts";

export const careerPlay: Play<Career> = {
  rulebook: careerRulebook,
  help: CAREER_HELP,
  dealer: async (settings, services, memory) => new CareerDealer(settings, services, memory),
  screen: (session) => new TrekScreen(session, careerStaff, careerFittings),
  plain: plainMode(careerStaff, (session, lines) =>
    playSpoken(careerStaff, careerVoice, session, lines),
  ),
  again(table) {
    const { ending, rank } = table.view();
    if (ending !== "won") return "try again";
    return rankAfter(rank) ? "next rank" : "go on";
  },
  ...REPLAYING,
};
