// The lobby and the pages that it leads to.

import { Problem } from "../../../engine/problem.ts";
import type { Presenter } from "../../../ui/screen.ts";
import { type FormButton, SetupForm } from "../../launcher/setup-form.ts";
import { changeName } from "../admission.ts";
import type { Offered } from "../entries.ts";
import { Projector } from "../projector/screen.ts";
import { showWhile } from "../show-while.ts";
import type { Stay } from "../stay.ts";
import { isWaitingAt } from "../table-actions.ts";
import { tableForm } from "../table-form.ts";
import { boardPage } from "./board-page.ts";
import { playInRoom, roomHelp } from "./help.ts";
import { Lobby, type Wish } from "./lobby.ts";
import { peoplePage } from "./people.ts";
import { WaitingTable } from "./waiting-table.ts";

/** Returns once the player has been given a table, or else with false if they want to leave the room. */
export async function runLobby(
  stay: Stay,
  stage: Presenter,
  fromLauncher: boolean,
): Promise<boolean> {
  const { client } = stay;
  for (let first: Offered | undefined; ; ) {
    const wish = await showWhile<Wish>(
      stage,
      client,
      (scene, close) => new Lobby(scene, close, { stay, first, fromLauncher }),
      () => !client.state.table,
    );
    if (wish === undefined || wish === "leave") return wish !== "leave";
    if (wish === "help") await showWhile(stage, client, roomHelp());
    else if (wish === "people") await showWhile(stage, client, peoplePage(stay));
    else if (wish === "board") await showWhile(stage, client, boardPage(stay));
    else if (wish === "name") await changeName(stay);
    else if (wish === "projector") {
      await showWhile<void>(stage, client, (scene, close) => new Projector(scene, close, stay));
    } else {
      first = wish;
      await openTable(stay, stage, wish);
    }
  }
}

/** Returns once the game has begun, or the player has left the table. */
export async function waitAtTable(stay: Stay, stage: Presenter): Promise<void> {
  const { table } = stay.client.state;
  if (!table) return;
  await showWhile<void>(
    stage,
    stay.client,
    (scene) => new WaitingTable(scene, stay, table),
    () => isWaitingAt(stay, table.id),
  );
}

async function openTable(stay: Stay, stage: Presenter, offered: Offered): Promise<void> {
  const { game, entry } = offered;
  const { fields, values, aid, open } = tableForm(stay, offered);
  const start: FormButton = {
    label: "Open the table",
    help: "Others can then sit down with you, or you can add a bot.",
    press: open,
  };
  const form = {
    game: { ...game, title: entry.title },
    play: await playInRoom(offered),
    activity: { ...game, title: "New table", summary: entry.summary },
    leads: [],
    start,
    last: undefined,
    fields,
    values,
    others: [],
    aid,
    pickFile: stay.visit.files.pick,
  };
  for (let complaint: string | undefined; stay.client.connection !== "ended"; ) {
    const pressed = await showWhile<FormButton>(
      stage,
      stay.client,
      (scene, close) => new SetupForm(scene, close, { ...form, complaint }),
    );
    try {
      return await pressed?.press(values.settings);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      complaint = error.message;
    }
  }
}
