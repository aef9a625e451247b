// The page for a screen reader: spoken plain mode, in a log and a field.

import { sayingProblems } from "../app/launcher/plain-game-page.ts";
import {
  playDailyInLines,
  playLinkedInLines,
  runPlainLauncher,
} from "../app/launcher/plain-launcher.ts";
import type { Front } from "./front.ts";
import { element } from "./page.ts";
import { PageLines } from "./page-lines.ts";
import { ShareBox } from "./share-box.ts";

export function openTextMode(): Front {
  document.body.classList.add("text");
  element("room", HTMLElement).hidden = true;
  element("text", HTMLElement).hidden = false;
  element("mode", HTMLElement).textContent = "Leave text mode";
  const shareBox = new ShareBox();
  const lines = new PageLines(() => shareBox.withdraw());
  return {
    terminal: { kind: "plain", lines, spoken: true },
    notify: (message) => lines.say(message),
    share(text) {
      const whereToCopy = "The Copy button, after Send, copies it.";
      shareBox.offer(text);
      lines.say(`${text}\n${whereToCopy}`);
      return whereToCopy;
    },
    tellingProblems: (action) => sayingProblems(lines, [], action),
    playLinked: playLinkedInLines,
    playLinkedDaily: playDailyInLines,
    async runLauncher(visit) {
      for (;;) {
        await runPlainLauncher(visit);
        lines.say("To leave Parlor, close this tab.");
      }
    },
  };
}
