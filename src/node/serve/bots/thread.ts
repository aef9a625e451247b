// The inside of a thread in which a room's bots think.

import { parentPort } from "node:worker_threads";
import { loadRoomGames } from "../../../app/room/entries.ts";
import { reasonOf } from "../../../app/store/data-folder.ts";
import { systemClock } from "../../machine.ts";
import { giveWayToTicks } from "../thread-priority.ts";
import { BotPool } from "./bot-pool.ts";
import type { FromThread, Question, ToThread } from "./messages.ts";

export async function answerQuestions(): Promise<void> {
  giveWayToTicks("room-bots");
  const pool = new BotPool(await loadRoomGames(), systemClock);
  const wanted = new Map<number, AbortController>();

  const answer = async (question: Question): Promise<FromThread> => {
    const { id } = question;
    const stop = new AbortController();
    wanted.set(id, stop);
    try {
      return { id, move: await pool.answer(question, stop.signal) };
    } catch (error) {
      return { id, fault: reasonOf(error) };
    } finally {
      wanted.delete(id);
    }
  };

  parentPort?.on("message", async (message: ToThread) => {
    if (message.type === "withdrawn") wanted.get(message.id)?.abort();
    else parentPort?.postMessage(await answer(message));
  });
}
