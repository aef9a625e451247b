// A setup form as lines: a menu of settings, and a question for each.

import type { Setting } from "../../kit/settings.ts";
import type { Lines } from "../../kit/terminal.ts";
import type { Files } from "../ports.ts";
import { complaintAbout, type FormValues } from "./form-values.ts";
import { askLine, pick } from "./plain-menu.ts";

export interface PlainForm {
  readonly lines: Lines;
  readonly files: Files;
  readonly fields: readonly Setting[];
  readonly values: FormValues;
}

/** The settings that are not at their defaults, in a sentence. */
export function describeChanges({ fields, values }: PlainForm): string {
  const changed = fields.filter((field) => values.settings.has(field));
  if (changed.length === 0) return "All are as usual.";
  return changed.map((field) => stateOf(field, values)).join(" ");
}

export async function changeSettings(form: PlainForm): Promise<void> {
  const { lines, fields, values } = form;
  const choices = fields.map((field) => ({
    name: field.label,
    detail: `Now ${shown(field, values)}. ${field.help}`,
    field,
  }));
  const picked = await pick(lines, { heading: "Which setting?", choices });
  if (picked) await changeSetting(form, picked.field);
}

export async function changeSetting(form: PlainForm, field: Setting): Promise<void> {
  const { lines, values } = form;
  const text = await newValue(form, field);
  const rivals = text === undefined ? [] : values.set(field, text);
  lines.say([field, ...rivals].map((each) => stateOf(each, values)).join(" "));
}

/** Empty for the default, and undefined for no change. */
async function newValue(form: PlainForm, field: Setting): Promise<string | undefined> {
  const { lines, files, values } = form;
  if (field.kind === "switch") return values.shown(field) === "on" ? "off" : "on";
  if (field.kind !== "file" || !files.pick) return typedValue(lines, field);
  const choices = [{ name: "Choose a file" }, { name: `Use ${field.unset}` }];
  const picked = await pick(lines, { heading: field.help, choices });
  return picked && (picked === choices[0] ? files.pick() : "");
}

async function typedValue(lines: Lines, field: Setting): Promise<string | undefined> {
  lines.say(`${field.help}${examplesOf(field)}`);
  for (;;) {
    const text = await askLine(lines, `${field.label}, or default, or nothing to keep it: `);
    if (!text) return undefined;
    if (text.toLowerCase() === "default") return "";
    const complaint = complaintAbout(field, text);
    if (!complaint) return text;
    lines.say(complaint);
  }
}

function examplesOf({ kind, choices = [] }: Setting): string {
  if (choices.length === 0) return "";
  if (kind === "number") return ` From ${choices[0]} to ${choices.at(-1)}.`;
  return ` ${kind === "choice" ? "One of" : "For example"}: ${choices.join("; ")}.`;
}

function stateOf(field: Setting, values: FormValues): string {
  return `${field.label} is ${shown(field, values)}.`;
}

function shown(field: Setting, values: FormValues): string {
  return values.shown(field) || "not set";
}
