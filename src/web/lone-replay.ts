// The page as a tournament's report uses it: in a frame, to play one record and store nothing.

import { watch } from "../app/launcher/replay-page.ts";
import type { Lifetime } from "../ui/lifetime.ts";
import { element } from "./page.ts";
import { openScreenMode } from "./screen-mode.ts";

/** Tells whoever holds the frame, by a `close` event, when the viewer has been left. */
export async function showLoneReplay(lifetime: Lifetime, record: string): Promise<void> {
  element("mode", HTMLElement).hidden = true;
  const { terminal, tellingProblems } = openScreenMode(lifetime);
  if (terminal.kind === "screen") {
    await tellingProblems(() => watch(terminal.stage, "this game", record));
  }
  document.dispatchEvent(new Event("close"));
}
