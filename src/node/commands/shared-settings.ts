// The flags that several commands take.

import { fileSetting, type Settings, switchSetting } from "../../kit/settings.ts";
import type { TerminalChoice } from "../visit/own-visit.ts";

export function terminalChoice(settings: Settings): TerminalChoice {
  return {
    plain: settings.get(PLAIN),
    spoken: settings.get(SPOKEN),
    ascii: settings.get(ASCII),
    noMouse: settings.get(NO_MOUSE),
  };
}

const PLAIN = switchSetting({
  flag: "plain",
  label: "Plain",
  help: "Read and print lines, for scripts and simple terminals.",
});

const SPOKEN = switchSetting({
  flag: "spoken",
  label: "Spoken",
  help: "Say what changed in short sentences, for screen readers.",
});

export const ASCII = switchSetting({
  flag: "ascii",
  label: "ASCII",
  help: "Draw with ASCII alone.",
});

const NO_MOUSE = switchSetting({
  flag: "no-mouse",
  label: "No mouse",
  help: "Leave the mouse to the terminal, for selecting text.",
});

/** For whatever can be done in lines. */
export const LINE_FLAGS = [PLAIN, SPOKEN];

/** For whatever opens a full screen. */
export const SCREEN_FLAGS = [ASCII, NO_MOUSE];

/** The launcher takes these, and so they may also come before a command's name. */
export const TERMINAL_FLAGS = [...LINE_FLAGS, ...SCREEN_FLAGS];

export const RECORD = fileSetting({
  flag: "record",
  label: "Record",
  help: "Keep the record in this file too; later games are numbered.",
  placeholder: "FILE",
  unset: "",
});
