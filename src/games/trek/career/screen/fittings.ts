import { button } from "../../../../ui/touch.ts";
import { MAX_ENERGY } from "../../rules/turn.ts";
import type { Fittings } from "../../screen/fittings.ts";
import type { Reading, Supplies } from "../../screen/instruments.ts";
import { isInBattle } from "../computer/prediction.ts";
import { dialFor } from "../orders/dial.ts";
import { RANKS, rankHas } from "../rules/ranks.ts";
import { careerDaysUsed } from "../rules/score.ts";
import { MAX_SHIELDS, refuseGenerator } from "../rules/shields.ts";
import type { Career, CareerView } from "../rules/types.ts";
import { CAREER_TORPEDOES } from "../rules/weapons.ts";
import { lastCareerOrder } from "../wording/previews.ts";
import { careerPreviewOf, careerReminder } from "./computer-panel.ts";
import { careerReplyBeat } from "./effects.ts";
import { drawEnemies } from "./enemy-panel.ts";
import { chartNotes, scanNotes } from "./looks.ts";

export const careerFittings: Fittings<Career> = {
  date: (view) => `Day ${careerDaysUsed(view)} of ${view.daysAtStart}`,
  mission: ({ rank }) => RANKS[rank].title,
  readings,
  supplies(view) {
    const { energy, shields } = view.ship;
    const [first, second, third] = supplies(view);
    if (shields === 0) return [first, second, third];
    return [
      { ...first, shown: `${Math.max(0, energy)}+${shields}` },
      { ...second, label: "Torp." },
      third,
    ];
  },
  scanNotes,
  chartNotes,
  insteadOfCompass(view, begun) {
    const isSteering = /^[wi]/.test(begun) || /^t[^,]*$/.test(begun);
    return isInBattle(view) && !isSteering ? (canvas) => drawEnemies(canvas, view) : undefined;
  },

  previewOf: careerPreviewOf,
  reminder: careerReminder,
  lastOrder: lastCareerOrder,
  offersOrders: true,
  dialFor,
  moreButtons: (view) => [
    refuseGenerator(view) ? [] : [button("Shields", ..."shields")],
    [button("Rest", ..."rest")],
  ],

  replyBeat: careerReplyBeat,
};

function supplies({ ship, klingonsLeft }: CareerView): Supplies {
  return [
    { label: "Energy", amount: Math.max(0, ship.energy), most: MAX_ENERGY },
    { label: "Torpedoes", amount: ship.torpedoes, most: CAREER_TORPEDOES },
    { label: "Klingons", amount: klingonsLeft },
  ];
}

function readings(view: CareerView): Reading[] {
  const { shields, damage } = view.ship;
  const [energy, torpedoes, klingons] = supplies(view);
  const days = { label: "Days", amount: Math.max(0, view.daysLeft), most: view.daysAtStart };
  const bases = { label: "Bases", amount: view.basesLeft };
  if (!rankHas(view.rank, "shields")) return [energy, torpedoes, days, klingons, bases];
  if (damage.shield > 0) {
    return [
      energy,
      { label: "Shields", daysDown: damage.shield },
      torpedoes,
      days,
      klingons,
      bases,
    ];
  }
  const shown = shields > 0 ? undefined : "down";
  return [
    energy,
    { label: "Shields", amount: shields, most: MAX_SHIELDS, shown },
    torpedoes,
    days,
    klingons,
  ];
}
