import { Problem } from "../../engine/problem.ts";
import type { Line } from "../../ui/canvas.ts";
import type { Presenter } from "../../ui/screen.ts";
import { choose } from "../../ui/widgets/dialogs.ts";
import { PLAYABLES } from "../catalogue.ts";
import { openRecord, readRecordText } from "../files/record-file.ts";
import {
  describeSave,
  describeScore,
  saveRow,
  scoreRow,
  showcaseOf,
} from "../screens/game-rows.ts";
import { listScreen, type Picked, placeOf } from "../screens/list-screen.ts";
import { ReplayViewer } from "../screens/replay-viewer.ts";
import type { Showcase } from "../screens/showcase.ts";
import type { Score } from "../store/scores.ts";
import type { Visit } from "../visit.ts";
import { askForFile, showingProblems } from "./dialogs.ts";
import { offerToDiscard } from "./pages.ts";

interface Watchable {
  row(isCompact: boolean): Line[];
  showcase(): Showcase;
  /** In the data folder. Without one, the player is asked for a file. */
  readonly path?: string;
  offerToDelete?(): Promise<void>;
}

const ANY_FILE: Watchable = {
  row: () => [[["Open a record from a file…", { color: "accent" }]]],
  showcase: () => ({ title: "A file", words: "Watch a game that a friend has sent you." }),
};

const DOWNLOAD = { keys: "F", does: "download", press: "f" };
const FIND = { keys: "F", does: "find the file", press: "f" };
const DELETE = { keys: "X", does: "delete", press: "x" };

export async function replayPage(visit: Visit, stage: Presenter): Promise<void> {
  // Where the player cannot reach the files, there must be another way to make room.
  const actions = visit.files.download ? [DOWNLOAD, DELETE] : [visit.hasFiles ? FIND : DELETE];
  let last: Picked<Watchable> | undefined;
  for (;;) {
    const items = watchables(visit, stage);
    const picked = await stage.show(
      listScreen({
        title: "Replays",
        detail: "Finished games, newest first, then unfinished ones",
        items,
        whenEmpty: "Play a game, and you can watch it again here.",
        enterDoes: ({ path }) => (path ? "watch" : "open"),
        first: last ? placeOf(last, items) : Number(visit.hasFiles),
        actions: ({ path }) => (path ? actions : []),
        row: (item, isCompact) => item.row(isCompact),
        showcase: (item) => item.showcase(),
      }),
    );
    if (!picked) return;
    await showingProblems(stage, () => actOn(visit, stage, picked));
    last = picked;
  }
}

function watchables(visit: Visit, stage: Presenter): Watchable[] {
  const kept = new Set(
    PLAYABLES.flatMap(({ name }) =>
      visit.data.list(`records/${name}`).map((file) => `records/${name}/${file}`),
    ),
  );
  const finished = visit.scores.list().flatMap((score): Watchable[] => {
    const path = score.record;
    if (!path || !kept.has(path)) return [];
    const offerToDelete = (): Promise<void> => offerToDeleteRecord(visit, stage, score, path);
    const showcase = (): Showcase => showcaseOf(score.game, describeScore(score));
    return [{ row: (isCompact) => scoreRow(score, isCompact), showcase, path, offerToDelete }];
  });
  const unfinished = visit.saves.list().map(
    (save): Watchable => ({
      row: (isCompact) => saveRow(save, isCompact),
      showcase: () => showcaseOf(save.record.game, describeSave(save)),
      path: save.path,
      offerToDelete: () => offerToDiscard(visit, stage, save),
    }),
  );
  return [...(visit.hasFiles ? [ANY_FILE] : []), ...finished.reverse(), ...unfinished];
}

async function actOn(
  visit: Visit,
  stage: Presenter,
  { item, key }: Picked<Watchable>,
): Promise<void> {
  if (key === "x") return item.offerToDelete?.();
  if (!item.path) return watchAnyFile(visit, stage);
  const { name, text } = storedFile(visit, item.path);
  const { download } = visit.files;
  if (key === "enter") await watch(stage, name, text);
  else if (download) download(item.path.split("/").slice(1).join("-"), text);
  else await stage.show(choose({ title: "Send this file to a friend", message: name }, ["OK"]));
}

async function offerToDeleteRecord(
  visit: Visit,
  stage: Presenter,
  score: Score,
  path: string,
): Promise<void> {
  const dialog = {
    title: "Delete this record?",
    message: `${describeScore(score)}\n\nIts score stays, but it cannot be watched again.`,
  };
  const choice = await stage.show(choose(dialog, ["Keep it", "Delete it"]));
  if (choice === "Delete it") visit.data.attempt((storage) => storage.remove(path));
}

async function watchAnyFile(visit: Visit, stage: Presenter): Promise<void> {
  const chosen = await askForFile(visit, stage, "Open a record");
  if (chosen) await watch(stage, chosen.name, await readRecordText(chosen.files, chosen.name));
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
