// `parlor serve who` and the like: tells the room that is running on this data folder.

import { connect } from "node:net";
import { join } from "node:path";
import { checked, parseJson } from "../../../engine/json.ts";
import { Problem, UsageProblem } from "../../../engine/problem.ts";
import { readStored } from "../../files.ts";
import { lockAddress } from "../../folder-lock.ts";
import { codeOf, explain } from "../../system-error.ts";
import { roomFolder } from "../room-folder.ts";
import { CALL_MS, type Call, type Reply, replySchema, SECRET_FILE } from "./calls.ts";
import type { Order } from "./order-list.ts";

export async function sendOrder(order: Order): Promise<void> {
  const folder = roomFolder();
  const reply = await call(folder, order).catch((error: unknown) => {
    const code = codeOf(error);
    const what =
      code === "ENOENT" || code === "ECONNREFUSED"
        ? `No room is running on ${folder}.`
        : `Cannot reach the room on ${folder}: ${explain(error)}.`;
    throw new Problem(
      `${what}\nRun this as the user who runs the room, with the same PARLOR_HOME.`,
    );
  });
  const { outcome, text } = reply;
  if (outcome !== "done") throw outcome === "usage" ? new UsageProblem(text) : new Problem(text);
  process.stdout.write(`${text}\n`);
}

async function call(folder: string, order: Order): Promise<Reply> {
  const message: Call = { secret: readStored(join(folder, SECRET_FILE)).trim(), order };
  const socket = connect(lockAddress(folder, "room")).setEncoding("utf8");
  socket.setTimeout(CALL_MS, () => socket.destroy(new Error("it does not answer")));
  socket.write(`${JSON.stringify(message)}\n`);
  let text = "";
  for await (const chunk of socket) text += chunk;
  return checked(replySchema, parseJson(text), "its answer");
}
