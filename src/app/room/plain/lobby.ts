// The lobby as lines. A table is named by its own number, which stays the same as others come and go.

import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { count } from "../../../ui/text.ts";
import { changeSettings, describeChanges } from "../../launcher/plain-form.ts";
import { sayingProblems, whyNotOffered } from "../../launcher/plain-game-page.ts";
import { pick } from "../../launcher/plain-menu.ts";
import { changeName } from "../admission.ts";
import type { Offered } from "../entries.ts";
import type { Stay } from "../stay.ts";
import { tableForm } from "../table-form.ts";
import { hasFreeSeat, inOrder } from "../wording.ts";
import { converse, request } from "./listening.ts";
import { boardSentences, invitationSentences, peopleSentence, tableSentence } from "./sentences.ts";

const HELP = [
  "Type tables to list the tables, then sit or watch and a table's number. Type open for a new one.",
  "Type say and your words to chat. Type people, board or invite to hear those, and name to change yours.",
];

/** Returns once the player has been given a table, or else with false if they want to leave the room. */
export async function runPlainLobby(
  stay: Stay,
  lines: Lines,
  fromLauncher: boolean,
): Promise<boolean> {
  const { client } = stay;
  const { state } = client;
  const exit = fromLauncher ? "back" : "quit";
  const known = new Set(state.tables.map(({ id }) => id));
  const others = count(Math.max(0, state.people.length - 1), "other");
  lines.say(`You are ${state.name}, in the lobby, with ${others} in the room.`);
  sayAll(lines, tableSentences(stay));
  return converse(client, lines, {
    prompt: `Type sit, watch, open, help or ${exit}: `,
    isHere: () => !state.table,
    news() {
      const opened = state.tables.filter((table) => !known.has(table.id) && hasFreeSeat(table));
      for (const { id } of opened) known.add(id);
      return opened.map((table) => `New. ${tableSentence(stay, table)}`);
    },
    async obey(word, rest) {
      if (["back", "quit", "q", "leave"].includes(word)) return false;
      if (word === "sit" || word === "watch") await goToTable(stay, lines, word, rest);
      else if (/^\d+$/.test(word)) await goToTable(stay, lines, "sit", word);
      else if (word === "open") await openTable(stay, lines, rest);
      else if (word === "name") await changeName(stay);
      else sayAll(lines, answerTo(stay, word));
      return true;
    },
  });
}

function answerTo(stay: Stay, word: string): readonly string[] {
  if (word === "tables" || word === "") return tableSentences(stay);
  if (word === "people") return [peopleSentence(stay)];
  if (word === "board") return boardSentences(stay);
  if (word === "invite") return invitationSentences(stay);
  return word === "help" || word === "?" ? HELP : ["That is not a command here. Type help."];
}

function tableSentences(stay: Stay): string[] {
  const tables = inOrder(stay.client.state.tables);
  if (tables.length === 0) return ["No table is open yet."];
  return tables.map((table) => tableSentence(stay, table));
}

/** The number can be left out where only one table would do. */
async function goToTable(
  stay: Stay,
  lines: Lines,
  type: "sit" | "watch",
  number: string,
): Promise<void> {
  const { client, offers } = stay;
  const [table, ...others] = client.state.tables.filter((each) =>
    number === "" ? type === "watch" || hasFreeSeat(each) : `${each.id}` === number,
  );
  const game = table && offers.get(table.game)?.game;
  if (others.length > 0) lines.say(`Type ${type} and a table's number.`);
  else if (!table) lines.say("There is no such table. Type tables, or open.");
  else if (game?.realTime) lines.say(whyNotOffered(game));
  else await request(client, lines, { type, table: table.id });
}

async function openTable(stay: Stay, lines: Lines, named: string): Promise<void> {
  const offered = await pickGame(stay, lines, named.toLowerCase());
  if (!offered) return;
  if (offered.game.realTime) return lines.say(whyNotOffered(offered.game));
  const { fields, values, open } = tableForm(stay, offered);
  const form = { lines, files: stay.visit.files, fields, values };
  for (;;) {
    const start = { name: "Open the table" };
    const choices = [start, { name: "Settings", detail: describeChanges(form) }];
    const picked = await pick(lines, { heading: `${offered.entry.title}.`, choices, usual: start });
    if (!picked) return;
    if (picked !== start) await changeSettings(form);
    else if (await sayingProblems(lines, fields, () => open(values.settings))) return;
  }
}

async function pickGame(
  { offers }: Stay,
  lines: Lines,
  named: string,
): Promise<Offered | undefined> {
  const choices = [...offers.values()]
    .filter(({ game }) => !game.realTime)
    .map((offered) => ({ name: offered.entry.title, detail: offered.entry.summary, offered }));
  return offers.get(named) ?? (await pick(lines, { heading: "Which game?", choices }))?.offered;
}
