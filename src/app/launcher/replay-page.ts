import { Problem } from "../../engine/problem.ts";
import type { Line } from "../../ui/canvas.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose, prompt } from "../../ui/widgets/dialogs.ts";
import { GAMES } from "../catalogue.ts";
import { openRecord, readRecordText } from "../files/record-file.ts";
import { saveRow, scoreRow } from "../screens/game-rows.ts";
import { listScreen } from "../screens/list-screen.ts";
import { ReplayViewer } from "../screens/replay-viewer.ts";
import type { Visit } from "../visit.ts";
import { offerToDiscard } from "./pages.ts";

interface Watchable {
  row(): Line;
  /** In the data folder. Without one, the player is asked for a file. */
  readonly path?: string;
}

export async function replayPage(visit: Visit, stage: Presenter): Promise<void> {
  const { download } = visit.files;
  const kept = new Set(
    GAMES.flatMap(({ name }) =>
      visit.data.list(`records/${name}`).map((file) => `records/${name}/${file}`),
    ),
  );
  const items: Watchable[] = [
    { row: () => [["Open a record from a file…", { color: "accent" }]] },
    ...visit.scores
      .list()
      .reverse()
      .flatMap((score) =>
        score.record && kept.has(score.record)
          ? { row: () => scoreRow(score), path: score.record }
          : [],
      ),
    ...visit.saves.list().map((save) => ({ row: () => saveRow(save), path: save.path })),
  ];
  const list = listScreen({
    title: "Replays",
    detail: "Finished games, newest first, then unfinished ones",
    items,
    whenEmpty: "",
    enterDoes: "watch",
    first: 1,
    // Where the player cannot reach the files, there must be another way to make room.
    actions: download
      ? [
          { keys: "F", does: "download", press: "f" },
          { keys: "X", does: "delete", press: "x" },
        ]
      : [{ keys: "F", does: "find the file", press: "f" }],
    row: (item) => item.row(),
  });
  for (let picked = await stage.show(list); picked; picked = await stage.show(list)) {
    const { path } = picked.item;
    if (picked.key === "x") {
      if (path) await offerToDelete(visit, stage, path);
      return replayPage(visit, stage);
    }
    const file = path ? storedFile(visit, path) : await askForFile(visit, stage);
    if (!file) continue;
    if (!path || picked.key === "enter") await watch(stage, file.name, file.text);
    else if (download) download(path.split("/").slice(1).join("-"), file.text);
    else
      await stage.show(choose({ title: "Send this file to a friend", message: file.name }, ["OK"]));
  }
}

async function offerToDelete(visit: Visit, stage: Presenter, path: string): Promise<void> {
  const save = visit.saves.list().find((each) => each.path === path);
  if (save) return offerToDiscard(visit, stage, save);
  const dialog = {
    title: "Delete this record?",
    message: "Its score stays, but it cannot be watched again.",
  };
  const choice = await stage.show(choose(dialog, ["Keep it", "Delete it"]));
  if (choice === "Delete it") visit.data.attempt((storage) => storage.remove(path));
}

export async function watch(stage: Presenter, name: string, text: string): Promise<void> {
  const opened = await openRecord(name, text);
  await stage.show<void>((scene, close) => new ReplayViewer(scene, close, opened));
}

export function storedFile(visit: Visit, path: string): { name: string; text: string } {
  const name = visit.storage.locate(path);
  const text = visit.data.read(path, (content) => content);
  if (text === undefined) throw new Problem(`Cannot read ${name}: it is missing or unreadable.`);
  return { name, text };
}

async function askForFile(
  { files }: Visit,
  stage: Presenter,
): Promise<{ name: string; text: string } | undefined> {
  const question = prompt({
    title: "Open a record",
    message: "Type the file's path.",
    maxLength: 1024,
  });
  const name = (await (files.pick?.() ?? stage.show(question)))?.trim();
  return name ? { name, text: await readRecordText(files, name) } : undefined;
}
