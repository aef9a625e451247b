// What the operator can tell a running room, at its terminal or from another.

import * as v from "valibot";
import { UsageProblem } from "../../../engine/problem.ts";
import { colorDepthOf, speaksUtf8 } from "../../visit/capabilities.ts";

const ORDER_NAMES = [
  "who",
  "remove",
  "allow",
  "forget",
  "forget-all",
  "chat",
  "link",
  "new-code",
  "status",
] as const;

export const orderSchema = v.object({
  name: v.picklist(ORDER_NAMES),
  argument: v.string(),
  asJson: v.boolean(),
  /** Of the terminal on which the answer will be shown. */
  style: v.object({ colorDepth: v.number(), hasBlocks: v.boolean() }),
});

export type Order = v.InferOutput<typeof orderSchema>;

interface About {
  readonly name: Order["name"];
  readonly summary: string;
  readonly argument?: { readonly usage: string; readonly help: string; readonly example: string };
  readonly hasJson?: boolean;
}

const NAME = { usage: "<NAME...>", help: "Their name, or a word of it.", example: "Ada" };

export const ORDERS: readonly About[] = [
  { name: "who", summary: "List who is in the room.", hasJson: true },
  { name: "remove", summary: "Put someone out, and keep them out.", argument: NAME },
  { name: "allow", summary: "Let back in someone who was removed.", argument: NAME },
  { name: "forget", summary: "Free the name of someone who is away.", argument: NAME },
  { name: "forget-all", summary: "Free the names of all who are away." },
  {
    name: "chat",
    summary: "Turn chat on or off.",
    argument: { usage: "<on|off>", help: "Whether people may chat.", example: "off" },
  },
  { name: "link", summary: "Show the ways in again.", hasJson: true },
  { name: "new-code", summary: "Make up another code. Those who are in stay in." },
  { name: "status", summary: "Show the load, the memory, and how late ticks are.", hasJson: true },
];

export function orderHelp(): string {
  const lines = ORDERS.map((about) => `  ${usageOf(about).padEnd(18)}${about.summary}`);
  return [...lines, "Ctrl-C closes the room."].join("\n");
}

/** Reads a line that was typed at the room's terminal. Throws a `UsageProblem`. */
export function readOrder(line: string): Order {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const about = ORDERS.find(({ name }) => name === word.toLowerCase());
  if (!about) throw new UsageProblem(`There is no command "${word.slice(0, 40)}". Type help.`);
  const asJson = about.hasJson === true && rest[0] === "--json";
  const argument = rest.slice(asJson ? 1 : 0).join(" ");
  if (Boolean(argument) !== Boolean(about.argument)) {
    throw new UsageProblem(`Write it as: ${usageOf(about)}`);
  }
  return { name: about.name, argument, asJson, style: ownStyle() };
}

export function ownStyle(): Order["style"] {
  const { stdout, env, platform } = process;
  if (!stdout.isTTY) return { colorDepth: 1, hasBlocks: true };
  return { colorDepth: colorDepthOf(stdout, env), hasBlocks: speaksUtf8(env, platform) };
}

function usageOf({ name, argument, hasJson }: About): string {
  const words = [name, argument?.usage.replace(/[<>.]/g, ""), hasJson && "[--json]"];
  return words.filter(Boolean).join(" ");
}
