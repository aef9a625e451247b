import { escapeHint } from "../../ui/hints.ts";
import type { OpenScreen } from "../../ui/screen.ts";
import { wrapWithin } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import type { Visit } from "../visit.ts";

/** A wait that is shorter than this shows nothing at all. */
const UNNOTICED_MS = 400;

/** If `task` is slow, says what is awaited, on a screen where Esc calls `giveUp`. */
export async function waitInSight(
  { terminal, lifetime }: Visit,
  task: Promise<unknown>,
  words: string,
  giveUp: () => void,
): Promise<void> {
  const screen: OpenScreen<unknown> = (_scene, close) => {
    task.then(close, close);
    return {
      hints: () => [escapeHint("cancel")],
      touch: () => ({ rows: [[button("Cancel", "escape")]] }),
      key({ name }) {
        if (name === "escape") giveUp();
      },
      draw: (canvas) => canvas.middle(wrapWithin(words, canvas)),
    };
  };
  const cancel = lifetime.clock.after(UNNOTICED_MS, () => {
    if (terminal.kind === "plain") terminal.lines.say(words);
    else lifetime.watch(terminal.stage.show(screen));
  });
  await task.finally(cancel);
}
