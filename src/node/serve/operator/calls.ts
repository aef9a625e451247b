// Orders from another terminal come as one line of JSON to the socket that locks the room's folder.
// Any user can call there, so a call carries a secret that only the folder's owner can read.

import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import * as v from "valibot";
import { checked, parseJson } from "../../../engine/json.ts";
import { orProblem, Problem, UsageProblem } from "../../../engine/problem.ts";
import { LineReader } from "../../line-reader.ts";
import { type Order, orderSchema } from "./order-list.ts";

export const SECRET_FILE = "operator.key";
export const CALL_MS = 10_000;
const MAX_CALL_LENGTH = 4096;
const MAX_CALLERS = 16;

const callSchema = v.object({ secret: v.string(), order: orderSchema });

export const replySchema = v.object({
  outcome: v.picklist(["done", "failed", "usage"]),
  text: v.string(),
});

export type Call = v.InferOutput<typeof callSchema>;
export type Reply = v.InferOutput<typeof replySchema>;

export class Switchboard {
  readonly secret = randomBytes(24).toString("hex");
  readonly #callers = new Set<Socket>();
  /** Set once the room is open. */
  obey: (order: Order) => string = () => {
    throw new Problem("The room is still opening. Try again in a moment.");
  };

  async answer(socket: Socket): Promise<void> {
    this.#makeRoomFor(socket);
    socket.on("error", () => {}).setTimeout(CALL_MS, () => socket.destroy());
    const line = await new LineReader(socket, MAX_CALL_LENGTH).next().catch(() => undefined);
    if (line === undefined) socket.destroy();
    else socket.end(`${JSON.stringify(this.#replyTo(line))}\n`, () => socket.destroy());
  }

  /** The oldest goes, so that callers who say nothing can neither pile up nor keep the operator out. */
  #makeRoomFor(socket: Socket): void {
    this.#callers.add(socket.once("close", () => this.#callers.delete(socket)));
    for (const old of [...this.#callers].slice(0, -MAX_CALLERS)) old.destroy();
  }

  #replyTo(line: string): Reply {
    const text = orProblem(() => {
      const { secret, order } = checked(callSchema, parseJson(line), "The order");
      const [given, wanted] = [Buffer.from(secret), Buffer.from(this.secret)];
      if (given.length === wanted.length && timingSafeEqual(given, wanted)) return this.obey(order);
      throw new Problem(`${SECRET_FILE} is not that of the running room. Start the room again.`);
    });
    if (!(text instanceof Problem)) return { outcome: "done", text };
    return { outcome: text instanceof UsageProblem ? "usage" : "failed", text: text.message };
  }
}
