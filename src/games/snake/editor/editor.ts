// The map editor's dealings with the rest of Parlor: opening, trying, saving and leaving.

import { orProblem, Problem, UsageProblem } from "../../../engine/problem.ts";
import { YOU } from "../../../engine/record.ts";
import { builtInNames, loadMap, savedMapNames, saveMap } from "../../../field/find-map.ts";
import type { SnakeMap } from "../../../field/maps/grid.ts";
import { LEVEL_SIZE } from "../../../field/maps/limits.ts";
import { openMap } from "../../../field/maps/maps.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import type { Presenter } from "../../../ui/screen.ts";
import { choose, prompt } from "../../../ui/widgets/dialogs.ts";
import { chosenSize, setupOf } from "../choose-map.ts";
import type { Snake } from "../rules/types.ts";
import { MAP } from "../settings.ts";
import { Draft } from "./draft.ts";
import { EditorScreen } from "./editor-screen.ts";
import { isUnsavedName, openUnsaved, UnsavedCopy } from "./unsaved-copy.ts";

const MAX_NAME_LENGTH = 24;
const UNTITLED = "untitled";

export async function editMap(settings: Settings, services: Services<Snake>): Promise<void> {
  const { terminal, folder } = services;
  if (terminal.kind !== "screen") throw new UsageProblem("The map editor needs a terminal.");
  const source = settings.get(MAP);
  const unsaved = source ? openUnsaved(source, folder) : undefined;
  const map = source
    ? (unsaved ?? (await loadMap(source, services, folder)))
    : { ...(chosenSize(settings, services) ?? openMap(LEVEL_SIZE)), name: UNTITLED };
  await new Editor(map, new UnsavedCopy(folder, unsaved), settings, services, terminal.stage).run();
}

class Editor {
  readonly #draft: Draft;
  readonly #copy: UnsavedCopy;
  readonly #settings: Settings;
  readonly #services: Services<Snake>;
  readonly #stage: Presenter;
  #name: string;

  constructor(
    map: SnakeMap,
    copy: UnsavedCopy,
    settings: Settings,
    services: Services<Snake>,
    stage: Presenter,
  ) {
    this.#draft = new Draft(map.rows);
    this.#copy = copy;
    this.#name = map.name;
    this.#settings = settings;
    this.#services = services;
    this.#stage = stage;
  }

  async run(): Promise<void> {
    const stopWatchingEnd = this.#services.beforeEnd(() => this.#rescue());
    await this.#stage.show<void>(
      (scene, close) =>
        new EditorScreen(scene, this.#draft, {
          name: () => this.#name,
          tryOut: () => scene.run(this.#tryOut()),
          save: () => scene.run(this.#save()),
          leave: () => scene.run(this.#mayLeave().then((may) => may && close())),
          hidden: () => this.#keepUnsaved(),
        }),
    );
    stopWatchingEnd();
    this.#copy.revert();
  }

  #keepUnsaved(): string | Problem | undefined {
    if (this.#draft.hasUnsavedChanges) return this.#copy.keep(this.#draft.rows);
    this.#copy.revert();
    return undefined;
  }

  /** Ctrl-C or a signal leaves no time to ask. */
  #rescue(): void {
    const place = this.#keepUnsaved();
    if (place === undefined) return;
    this.#services.notify(
      place instanceof Problem ? place.message : `Your unsaved map is kept as ${place}`,
    );
  }

  async #tryOut(): Promise<void> {
    const setup = setupOf({ name: this.#name, rows: this.#draft.rows }, this.#settings);
    const wording = { backTo: "editor", again: "try again" };
    for (let next = "again"; next === "again"; ) {
      next = await this.#services.practise({ setup, players: [YOU] }, wording);
    }
  }

  async #mayLeave(): Promise<boolean> {
    if (!this.#draft.hasUnsavedChanges) return true;
    const canSave = this.#draft.survey.start !== undefined;
    const choice = await this.#ask("Unsaved changes", "This map has changed since it was saved.", [
      "Keep editing",
      ...(canSave ? ["Save and leave"] : []),
      "Lose the changes",
    ]);
    return choice === "Save and leave" ? this.#save() : choice === "Lose the changes";
  }

  /** Says whether the map was saved. */
  async #save(): Promise<boolean> {
    const name = await this.#askName();
    if (!name) return false;
    const place = orProblem(() => saveMap(this.#services.folder, name, this.#draft.rows));
    if (place instanceof Problem) {
      await this.#ask("Not saved", place.message, ["Keep editing"]);
      return false;
    }
    this.#name = name;
    this.#draft.markSaved();
    this.#copy.remove();
    await this.#ask("Saved", `${name} is now among the levels. Its file is:\n${place}`, ["OK"]);
    return true;
  }

  async #askName(): Promise<string | undefined> {
    const suggestion = this.#name.toLowerCase().replace(/[^\w-]+/g, "-");
    const isOwn = suggestion !== UNTITLED && !complaintAbout(suggestion);
    const answer = await this.#stage.show(
      prompt({
        title: "Save the map as",
        color: "good",
        maxLength: MAX_NAME_LENGTH,
        initial: isOwn ? suggestion : "",
        check: complaintAbout,
      }),
    );
    // Names are kept in lower case, since many file systems take Cave and cave for one file.
    const name = answer?.toLowerCase();
    if (!name || !savedMapNames(this.#services.folder).some((old) => old.toLowerCase() === name)) {
      return name;
    }
    const choice = await this.#ask("Replace it?", `There is already a map called ${name}.`, [
      "Choose another name",
      "Replace it",
    ]);
    if (choice === "Replace it") return name;
    return choice && this.#askName();
  }

  #ask(title: string, message: string, options: string[]): Promise<string | undefined> {
    return this.#stage.show(choose({ title, message, color: "good" }, options));
  }
}

function complaintAbout(name: string): string | undefined {
  if (!/^[a-z\d][\w-]*$/i.test(name))
    return "Use letters, digits, - and _, and start with a letter or digit.";
  if (isUnsavedName(name.toLowerCase())) return "That name is for unsaved work. Choose another.";
  return builtInNames().includes(name.toLowerCase()) ? "A level has that name already." : undefined;
}
