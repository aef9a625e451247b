// A table before its game, as lines.

import { listed } from "../../../kit/speech.ts";
import { type Lines, sayAll } from "../../../kit/terminal.ts";
import type { TableInfo } from "../../../net/room/news.ts";
import type { RequestToSend } from "../../../net/room/requests.ts";
import { leaveTable } from "../at-table.ts";
import type { Stay } from "../stay.ts";
import { botsFor, isWaitingAt, outlook } from "../table-actions.ts";
import { converse, request } from "./listening.ts";
import { tableSentence } from "./sentences.ts";

/** Returns once the game has begun, or the player has left the table. */
export async function waitInLines(stay: Stay, lines: Lines): Promise<void> {
  const { client } = stay;
  if (!client.state.table) return;
  let told = client.state.table;
  const { id } = told;
  sayAll(lines, [tableSentence(stay, told), outlook(stay, told)]);
  await converse(client, lines, {
    get prompt() {
      return `Type ${told.host === client.state.name ? "bot, start, " : ""}help or leave: `;
    },
    isHere: () => isWaitingAt(stay, id),
    news() {
      const before = told;
      told = client.state.table ?? told;
      const changes = changesBetween(before, told);
      return changes.length > 0 ? [`${changes.join(" ")} ${outlook(stay, told)}`] : [];
    },
    async obey(word, rest) {
      if (["leave", "back", "quit", "q"].includes(word)) return false;
      const asked = requestFor(word, rest, id);
      if (asked) await request(client, lines, asked);
      else if (word === "") sayAll(lines, [tableSentence(stay, told), outlook(stay, told)]);
      else sayAll(lines, help(botsFor(stay, told)));
      return true;
    },
  });
  if (isWaitingAt(stay, id)) await leaveTable(client);
}

function requestFor(word: string, rest: string, table: number): RequestToSend | undefined {
  if (word === "bot") return { type: "add-bot", bot: rest.toLowerCase() || undefined };
  if (word === "remove") return { type: "remove-bot" };
  if (word === "start") return { type: "start" };
  return word === "sit" ? { type: "sit", table } : undefined;
}

function help(bots: readonly string[]): string[] {
  return [
    "Type bot to add a bot, and remove to take one away. The host types start to begin.",
    `A name after bot chooses among ${listed(bots)}.`,
    "Type say and your words to chat, sit to stop watching and play, or nothing to hear who is here.",
  ];
}

function changesBetween(before: TableInfo, now: TableInfo): string[] {
  const onlyIn = (one: TableInfo, other: TableInfo): string[] =>
    one.sitters
      .map(({ name }) => name)
      .filter((name) => !other.sitters.some((each) => each.name === name));
  return [
    ...onlyIn(before, now).map((name) => `${name} has left.`),
    ...onlyIn(now, before).map((name) => `${name} has sat down.`),
    ...(before.host === now.host ? [] : [`${now.host} is now the host.`]),
  ];
}
