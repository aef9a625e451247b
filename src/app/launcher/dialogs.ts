// Dialogs that several of the launcher's pages share.

import { Problem } from "../../engine/problem.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose, prompt } from "../../ui/widgets/dialogs.ts";
import type { ChosenFile } from "../ports.ts";
import type { Visit } from "../visit.ts";

const MAX_PATH_LENGTH = 1024;

/** A problem that would end a command is only a dialog here. */
export async function showingProblems(
  stage: Presenter,
  action: () => Promise<void>,
): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { title = "That did not work", message } = error;
    await stage.show(choose({ title, message, color: "danger" }, ["OK"]));
  }
}

/** With the host's picker, or else by its path. */
export async function askForFile(
  { files }: Visit,
  stage: Presenter,
  title: string,
): Promise<ChosenFile | undefined> {
  if (files.pickOnce) return files.pickOnce();
  const name = await askForPath(stage, title);
  return name ? { name, files } : undefined;
}

export async function askForPath(
  stage: Presenter,
  title: string,
  initial?: string,
): Promise<string | undefined> {
  const question = { title, message: "Type the file's path.", maxLength: MAX_PATH_LENGTH, initial };
  return (await stage.show(prompt(question)))?.trim();
}
