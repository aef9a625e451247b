// The room in whole sentences, to be heard as well as read.

import { listed, ordinal, sizeInWords } from "../../../kit/speech.ts";
import type { TableInfo } from "../../../net/room/news.ts";
import { count } from "../../../ui/text.ts";
import type { Stay } from "../stay.ts";
import {
  addressOf,
  doingOf,
  kindOf,
  placeOf,
  resultInWords,
  tableStatus,
  titleOf,
  whoSits,
} from "../wording.ts";

const MOST_LEADERS = 10;
const MOST_RESULTS = 5;

export function tableSentence({ offers }: Stay, table: TableInfo): string {
  const what = `${titleOf(offers, table.game)}, ${tableStatus(table)}`;
  return `Table ${table.id}: ${what}. ${whoSits(table)}. ${sizeInWords(table.description)}.`;
}

export function peopleSentence({ client: { state }, offers }: Stay): string {
  const people = state.people.map((person) => {
    const notes = [kindOf(person), doingOf(person, state.tables, offers)].filter(Boolean);
    return notes.length > 0 ? `${person.name} (${notes.join(", ")})` : person.name;
  });
  return `${people.length} here: ${listed(people)}.`;
}

export function boardSentences({ client, offers }: Stay): string[] {
  const { leaders, recent } = client.state.board;
  if (recent.length === 0) return ["No game has been finished yet."];
  const standings = leaders.flatMap((tally, index) => {
    const { name, points, won, played } = tally;
    if (index >= MOST_LEADERS && name !== client.state.name) return [];
    const record = `${count(points, "point")}, and ${count(won, "win")} in ${count(played, "game")}`;
    return `${name} is ${ordinal(placeOf(tally, leaders))}, with ${record}.`;
  });
  const results = recent
    .slice(0, MOST_RESULTS)
    .map((result) => `${titleOf(offers, result.game)}: ${resultInWords(result)}.`);
  return [...standings, "The latest games:", ...results];
}

export function invitationSentences({ client }: Stay): string[] {
  const { invitation } = client.state;
  if (!invitation) return ["This room has not said how others can get in."];
  const { code, ssh } = invitation;
  return [
    `To come in, go to ${addressOf(invitation)}`,
    ...(ssh ? [`Or from a terminal: ${ssh}`] : []),
    ...(code ? [`The code is ${code}`] : []),
  ];
}
