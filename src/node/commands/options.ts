// Turns declared settings into commander's flags, and back into values.

import { type Command, Option } from "commander";
import type { Activity } from "../../kit/game.ts";
import { flagText, type Setting, Settings } from "../../kit/settings.ts";
import { TERMINAL_FLAGS } from "./shared-settings.ts";

export function addCommand(parent: Command, about: Omit<Activity, "title">): Command {
  const command = parent
    .command(about.name)
    .description(about.summary)
    .addHelpText("after", `\nExample:\n  ${about.example}`);
  for (const setting of about.settings) {
    if (setting.positional) command.argument(`<${setting.placeholder}>`, setting.help);
    else command.addOption(optionFor(setting));
  }
  return command;
}

export function optionFor(setting: Setting): Option {
  const { flag, short, kind, placeholder, help, unset, repeats } = setting;
  const names = short ? `-${short}, --${flag}` : `--${flag}`;
  const option =
    kind === "switch"
      ? new Option(names, help)
      : new Option(`${names} <${placeholder}>`, unset ? `${help} (default: ${unset})` : help);
  // To commander, a flag that starts with "no-" would turn another off.
  option.negate = false;
  if (repeats) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
  return option;
}

/** Throws a `UsageProblem` if a value is wrong, or two cannot combine. */
export function readSettings(command: Command, declared: readonly Setting[]): Settings {
  const positionals = [...command.args];
  const given: Record<string, string> = {};
  for (const { flag, positional } of declared) {
    const option = command.options.find(({ long }) => long === `--${flag}`);
    const value: unknown = positional
      ? positionals.shift()
      : command.getOptionValue(option?.attributeName() ?? flag);
    if (value !== undefined) given[flag] = flagText(value);
  }
  for (const setting of TERMINAL_FLAGS) {
    if (command.optsWithGlobals()[optionFor(setting).attributeName()]) given[setting.flag] = "on";
  }
  const settings = new Settings(given);
  settings.check(declared);
  return settings;
}
