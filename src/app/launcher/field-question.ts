// Asks for one setting's value: from a list, by typing, or with the host's file picker.

import type { Setting } from "../../kit/settings.ts";
import type { Presenter } from "../../ui/screen.ts";
import type { Role } from "../../ui/theme.ts";
import { choose, prompt } from "../../ui/widgets/dialogs.ts";
import { complaintAbout } from "./form-values.ts";

export const MAX_VALUE_LENGTH = 1024;

/** The last entry of a list, for the kinds of setting that take more than their choices. */
const OTHER_VALUE: Partial<Record<Setting["kind"], string>> = {
  file: "A file…",
  text: "Something else…",
};

export interface FieldQuestion {
  readonly field: Setting;
  readonly choices: readonly string[];
  readonly given: string | undefined;
  readonly color: Role;
  readonly pickFile?: () => Promise<string | undefined>;
}

/** Undefined if the player backs out. */
export async function askForValue(
  stage: Presenter,
  question: FieldQuestion,
): Promise<string | undefined> {
  const { field, choices, given, color } = question;
  if (choices.length === 0) return askForOther(stage, question, given);
  const present = given ?? field.unset;
  const unlisted = [field.unset, present].filter((value) => !choices.includes(value));
  const values = [...new Set(unlisted), ...choices];
  // A usage such as `easy|normal|hard` leaves nothing else to type.
  const isClosed = field.takesOnlyChoices || field.placeholder === choices.join("|");
  const other = isClosed ? undefined : OTHER_VALUE[field.kind];
  const options = other ? [...values, other] : values;
  const picked = await stage.show(
    choose({ title: field.label, color }, options, values.indexOf(present)),
  );
  if (picked === undefined || picked !== other) return picked;
  return askForOther(stage, question, choices.includes(present) ? undefined : given);
}

function askForOther(
  stage: Presenter,
  question: FieldQuestion,
  initial: string | undefined,
): Promise<string | undefined> {
  return question.pickFile ? question.pickFile() : askForText(stage, question, initial);
}

export function askForText(
  stage: Presenter,
  { field, color }: FieldQuestion,
  initial: string | undefined,
): Promise<string | undefined> {
  return stage.show(
    prompt({
      title: field.label,
      message: field.help,
      color,
      maxLength: MAX_VALUE_LENGTH,
      ...field.typedList,
      initial,
      check: (text) => complaintAbout(field, text.trim()),
    }),
  );
}
