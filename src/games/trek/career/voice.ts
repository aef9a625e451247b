// The career by ear. Klingons move, so each is told of again whenever its place or state changes.

import { formatPosition } from "../rules/space.ts";
import type { Voice } from "../spoken.ts";
import { quadrantSentences, readoutSentences, shipFacts } from "../spoken-readouts.ts";
import type { Career, CareerView } from "./rules/types.ts";
import { commanderSentences, contactSentences, siegeSentences } from "./wording/contacts.ts";
import { SPOKEN_HELP } from "./wording/help.ts";
import { careerStatus, quickOrderSentences, shieldSentences } from "./wording/readouts.ts";

export const careerVoice: Voice<Career> = {
  name: "Trek career",
  help: SPOKEN_HELP,
  facts: (view) => [
    ...contactSentences(view),
    ...shipFacts(view),
    ...shieldSentences(view),
    ...siegeSentences(view),
    ...quickOrderSentences(view),
  ],
  contacts: baseSentence,
  readoutSentences(type, view, isBrief) {
    switch (type) {
      case "scan": {
        if (isBrief) return [baseSentence(view)];
        const klingons = contactSentences(view).join(" ") || "No Klingon here.";
        return quadrantSentences(view, `${klingons} ${baseSentence(view)}`.trim());
      }
      case "long":
        return readoutSentences(type, view, isBrief);
      case "galaxy":
        return [
          ...readoutSentences(type, view, isBrief),
          ...commanderSentences(view),
          ...siegeSentences(view),
        ];
      case "report":
        return careerStatus(view);
    }
  },
};

function baseSentence({ here }: CareerView): string {
  return here.base ? `Base at ${formatPosition(here.base)}.` : "";
}
