// The page as a screen: joins the display, keys, pointers and buttons to one stage.

import { playDaily } from "../app/daily/play-daily.ts";
// The launcher loads these when they are opened, by which time the page may be offline.
import "../app/launcher/pages.ts";
import "../app/launcher/replay-page.ts";
import { showingProblems } from "../app/launcher/dialogs.ts";
import { playThenShowPage } from "../app/launcher/game-page.ts";
import { runLauncher } from "../app/launcher/launcher.ts";
import { MainMenu } from "../app/launcher/main-menu.ts";
import { playLinked } from "../app/launcher/play-games.ts";
import { keyOf } from "../ui/keys.ts";
import type { Lifetime } from "../ui/lifetime.ts";
import { Stage } from "../ui/stage.ts";
import { BackButton } from "./back-button.ts";
import { BrowserDisplay } from "./browser-display.ts";
import { Buttons } from "./buttons.ts";
import type { Front } from "./front.ts";
import { Keyboard } from "./keyboard.ts";
import { showNotice } from "./messages.ts";
import { element } from "./page.ts";
import { Pointers } from "./pointers.ts";
import { ShareBox } from "./share-box.ts";

export function openScreenMode(lifetime: Lifetime): Front {
  const shareBox = new ShareBox();
  const stage = openStage(lifetime, shareBox);
  return {
    terminal: { kind: "screen", stage },
    notify: showNotice,
    share(text) {
      shareBox.offer(text);
      if (stage.isTouch) return "Tap Copy to copy it.";
      return `Press ${navigator.userAgent.includes("Mac") ? "Cmd" : "Ctrl"}-C, or click Copy, to copy it.`;
    },
    copy: (text) =>
      shareBox.copy(text) ? "Copied." : "The browser would not copy it. It is in the box below.",
    refresh: () => stage.repaint(),
    tellingProblems: (action) => showingProblems(stage, action),
    playLinked: (visit, game, settings) =>
      playThenShowPage(visit, stage, game.name, () => playLinked(visit, game, settings)),
    playLinkedDaily: (visit, game) => playDaily(visit, game, { fromLauncher: true }),
    runLauncher: (visit) => runLauncher(visit, stage, false),
  };
}

function openStage(lifetime: Lifetime, shareBox: ShareBox): Stage {
  let isOnMenu = false;
  const display = new BrowserDisplay({
    drawn(controls, screen) {
      isOnMenu = screen instanceof MainMenu;
      buttons.offer(controls, screen);
      pointers.swipes = controls.swipes ?? false;
      shareBox.follow(screen);
      backButton.follow(!isOnMenu);
    },
    changed() {
      pointers.cancel();
      stage.repaint();
    },
  });
  const stage: Stage = new Stage(display, lifetime);
  const buttons = new Buttons((name) => stage.press(keyOf(name)));
  const backButton = new BackButton(() => stage.back());
  const pointers: Pointers = new Pointers({
    cellAt: (event) => display.cellAt(event),
    input: (event) => stage.input(event),
  });
  const keyboard: Keyboard = new Keyboard({
    input(event) {
      // A laptop may have a touch screen as well, and then has buttons only while that is in use.
      display.isTouch = matchMedia("(pointer: coarse)").matches;
      stage.input(event);
    },
    tabStop() {
      if (shareBox.isOpen) return shareBox.button;
      return isOnMenu || !keyboard.hasBegun ? element("mode", HTMLElement) : undefined;
    },
  });
  window.addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") display.isTouch = true;
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) stage.pause();
  });
  matchMedia("(orientation: portrait)").addEventListener("change", () => stage.pause());
  visualViewport?.addEventListener("resize", () => {
    document.body.classList.toggle("zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
  return stage;
}
