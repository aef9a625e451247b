// The flags that several commands take.

import { fileSetting, type Settings, switchSetting } from "../../kit/settings.ts";
import type { TerminalChoice } from "../visit/own-visit.ts";

export function terminalChoice(settings: Settings): TerminalChoice {
  return { plain: settings.get(PLAIN), ascii: settings.get(ASCII) };
}

export const PLAIN = switchSetting({
  flag: "plain",
  label: "Plain",
  help: "Read and print lines, for scripts and screen readers.",
});

export const ASCII = switchSetting({
  flag: "ascii",
  label: "ASCII",
  help: "Draw with ASCII alone.",
});

export const RECORD = fileSetting({
  flag: "record",
  label: "Record",
  help: "Keep the record in this file too; later games are numbered.",
  placeholder: "FILE",
  unset: "",
});
