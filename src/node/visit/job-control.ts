// Ctrl-Z and fg, which only the process's own terminal has.

import { catchSignals, releaseSignals } from "../exit.ts";
import type { StreamScreen } from "./stream-screen.ts";

const STOP_TAKES_EFFECT_MS = 50;

/** Returns a function that suspends the process. */
export function watchJobControl(screen: StreamScreen): () => void {
  function suspend(): void {
    if (!screen.isTaken) return;
    screen.stage.pause();
    screen.giveBack();
    releaseSignals();
    process.off("SIGTSTP", suspend);
    // The whole group must stop, or a parent such as `npm start` would keep the terminal.
    process.kill(0, "SIGTSTP");
    // With no shell to return to, the signal is ignored and no SIGCONT will ever come.
    setTimeout(() => {
      process.on("SIGTSTP", suspend);
      if (!screen.isTaken) comeBack();
    }, STOP_TAKES_EFFECT_MS);
  }

  function comeBack(): void {
    if (screen.isClosed) return;
    // The shell has reset the terminal, which Node notices only if the mode changes.
    process.stdin.setRawMode(false);
    screen.take();
    catchSignals();
    // A resize while we were stopped was signalled to the shell, not to us.
    process.kill(process.pid, "SIGWINCH");
    screen.stage.pause();
    screen.stage.repaint();
  }

  process.on("SIGTSTP", suspend);
  process.on("SIGCONT", comeBack);
  return suspend;
}
