import { describeSetup } from "../rulebook.ts";
import { MISSION_DAYS, stardate } from "../rules/score.ts";
import { MAX_ENERGY, MAX_TORPEDOES } from "../rules/turn.ts";
import type { Trek, View } from "../rules/types.ts";
import { lastOrder } from "../wording/previews.ts";
import { previewOf, reminder } from "./computer-panel.ts";
import { replyBeat } from "./effects.ts";
import type { Fittings } from "./fittings.ts";
import type { Supplies } from "./instruments.ts";

export const classicFittings: Fittings<Trek> = {
  date: ({ daysLeft }) => `Stardate ${stardate(daysLeft)}`,
  mission: describeSetup,
  readings(view) {
    const [energy, torpedoes, klingons] = supplies(view);
    return [
      energy,
      torpedoes,
      { label: "Days left", amount: Math.max(0, view.daysLeft), most: MISSION_DAYS },
      klingons,
      { label: "Bases", amount: view.basesLeft },
      { label: "Shield", daysDown: view.ship.damage.shield },
    ];
  },
  supplies,
  previewOf,
  reminder: (_view, isTouch) => reminder(isTouch),
  lastOrder,
  replyBeat,
};

function supplies({ ship, klingonsLeft }: View): Supplies {
  return [
    { label: "Energy", amount: Math.max(0, ship.energy), most: MAX_ENERGY },
    { label: "Torpedoes", amount: ship.torpedoes, most: MAX_TORPEDOES },
    { label: "Klingons", amount: klingonsLeft },
  ];
}
