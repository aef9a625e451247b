// The ways in which a visit speaks to its player besides its screens and questions.

import type { VisitOptions } from "../../app/visit.ts";
import type { Lines } from "../../kit/terminal.ts";
import type { Stage } from "../../ui/stage.ts";

export type Voice = Pick<VisitOptions, "terminal" | "notify" | "share" | "copy" | "keepInSight">;

/** What a terminal does around its full screen. */
export interface Surroundings {
  copy(text: string): void;
  /** Prints text once the screen has been given back. */
  keepInSight(text: string): void;
  /** The same, as on standard error. */
  remarkAtEnd(message: string): void;
}

export function plainVoice(lines: Lines, spoken: boolean | undefined): Voice {
  return {
    terminal: { kind: "plain", lines, spoken },
    notify: (message) => lines.remark(message),
    share(text) {
      lines.say(text);
      return "";
    },
  };
}

export function screenVoice(stage: Stage, { copy, keepInSight, remarkAtEnd }: Surroundings): Voice {
  return {
    terminal: { kind: "screen", stage },
    notify(message) {
      stage.notify(message);
      remarkAtEnd(message);
    },
    keepInSight,
    share(text) {
      keepInSight(text);
      return "This is printed again when you quit, ready to copy.";
    },
    copy(text) {
      copy(text);
      // A terminal does not answer, and not all of them obey.
      return "Copied, if this terminal allows it. It is printed when you quit, too.";
    },
  };
}
