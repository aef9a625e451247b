// A game played in a room is kept like any other: a record to replay, and a line in the scores.

import { Problem } from "../../engine/problem.ts";
import { checkRecord } from "../../engine/record.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { NewsOf } from "../../net/room/news.ts";
import { GAMES } from "../catalogue.ts";
import { finishGame } from "../playing/finish.ts";
import type { Visit } from "../visit.ts";
import { type Pause, pausesFromNow, replayGently } from "./replay-gently.ts";

interface RecordKeeper {
  /** Resolves once every record that has come so far is dealt with. */
  settled(): Promise<void>;
}

/** Stores each record that the room hands out. One that cannot be stored is offered again later. */
export function keepRecords(visit: Visit, client: RoomClient): RecordKeeper {
  let work = Promise.resolve();
  const keepAll = async (pause: Pause): Promise<void> => {
    for (const [id, handout] of client.state.records) {
      client.state.records.delete(id);
      if (await keep(visit, handout, client.role === "bot", pause)) void acknowledge(client, id);
    }
  };
  const begin = (): void => {
    const pause = pausesFromNow(visit.lifetime.clock);
    work = work.then(() => keepAll(pause));
    visit.lifetime.watch(work);
  };
  begin();
  client.listen((change) => {
    if (change === "record") begin();
  });
  return { settled: () => work };
}

/** A record that comes with a welcome may be stored before the room will take requests. */
async function acknowledge(client: RoomClient, record: string): Promise<void> {
  const isConnected = (): boolean => client.connection === "connected";
  if (isConnected() || (await client.until(isConnected)))
    await client.ask({ type: "kept", record });
}

async function keep(
  visit: Visit,
  handout: NewsOf<"record">,
  isByBot: boolean,
  pause: Pause,
): Promise<boolean> {
  const { seat, isOfRace } = handout;
  try {
    const record = checkRecord(handout.record);
    const game = GAMES.find(({ name }) => name === record.game);
    if (!game?.loadRoom) throw new Problem("this Parlor does not have its game");
    const entry = await game.loadRoom();
    const match = await replayGently(entry.game.rulebook, record, pause);
    const outcome = match.outcome();
    const { players } = record;
    if (!outcome || seat >= players.length) throw new Problem("it is not of a finished game");
    // Two who share a data folder may have played each other, or the same race.
    const id = `room-${handout.id}-${players[seat]?.name}`;
    if (visit.scores.list().some((score) => score.id === id)) return true;
    // Whoever opens a race may have chosen its words.
    const unranked = (isByBot && "bot") || (isOfRace && "race") || undefined;
    const finished = { setup: match.setup, players, seat, outcome, match, unranked };
    const subject = entry.subjectOf?.(match.setup);
    // The room holds the record until it is stored, as a save would.
    return finishGame(visit, match.rulebook, finished, { id, hasSave: true, subject }).isStored;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    visit.notify(`A record from the room was not kept: ${error.message}.`);
    return false;
  }
}
