// The script of a tournament's report: lists its games, and opens one to watch.

import "./report.css";
import type { ListedReplay, ReplayList } from "../../engine/tournament/replay-list.ts";
import { grouped } from "../../ui/text.ts";
import { element } from "../page.ts";
import { watch } from "./theatre.ts";

const PAGE_LENGTH = 24;

const filters = {
  bot: element("bot", HTMLSelectElement),
  rival: element("rival", HTMLSelectElement),
  result: element("result", HTMLSelectElement),
};

async function unpack(): Promise<ReplayList> {
  const packed = atob(element("packed", HTMLScriptElement).text);
  const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** In a game for one, two bots' games are shown deal by deal. */
function isWanted({ bots, results }: ListedReplay): boolean {
  const chosen = [filters.bot.value, filters.rival.value].filter(Boolean).map(Number);
  const seated = chosen.filter((bot) => bots.includes(bot));
  if (seated.length < Math.min(chosen.length, bots.length)) return false;
  const [first] = seated;
  const own = first === undefined ? results : [results[bots.indexOf(first)]];
  return !filters.result.value || own.some((result) => result === filters.result.value);
}

function withText(tag: string, className: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function itemFor(replay: ListedReplay, { names, site }: ReplayList): HTMLElement {
  const { number, deal, bots, results, ending, record } = replay;
  const players = bots.map((bot) => names[bot] ?? "");
  const button = document.createElement("button");
  button.append(withText("span", "quiet", `▶ Game ${number} · deal ${deal}`));
  for (const [seat, result] of results.entries()) {
    const line = withText("span", "player", "");
    line.append(withText("bdi", "", players[seat] ?? ""), withText("em", result, result));
    button.append(line);
  }
  button.append(withText("span", "quiet ending", ending));
  button.onclick = () => watch(`Game ${number}: ${players.join(" v ")}`, record, site);
  const item = document.createElement("li");
  item.append(button);
  return item;
}

function showGames(list: ReplayList, length = PAGE_LENGTH): void {
  const bestFirst = Array.from(filters.bot.options, ({ value }) => value);
  const placesOf = ({ bots }: ListedReplay): number =>
    bots.reduce((total, bot) => total + bestFirst.indexOf(String(bot)), 0);
  const wanted = list.replays
    .filter(isWanted)
    .sort((a, b) => a.deal - b.deal || placesOf(a) - placesOf(b));
  const items = wanted.slice(0, length).map((replay) => itemFor(replay, list));
  element("games", HTMLElement).replaceChildren(...items);
  element("found", HTMLElement).textContent =
    wanted.length > 0
      ? `Showing ${grouped(items.length)} of ${grouped(wanted.length)}.`
      : "No such game is here.";
  const more = element("more", HTMLButtonElement);
  more.hidden = items.length === wanted.length;
  more.onclick = () => showGames(list, 2 * length);
}

function start(list: ReplayList): void {
  element("filter", HTMLElement).onchange = () => showGames(list);
  element("meetings", HTMLElement).onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    [filters.bot.value = "", filters.rival.value = ""] = target.value.split(" ");
    filters.result.value = "";
    showGames(list);
    element("replays", HTMLElement).scrollIntoView();
    filters.bot.focus({ preventScroll: true });
  };
  showGames(list);
}

unpack().then(start, () => {
  element("found", HTMLElement).textContent =
    "The replays cannot be unpacked: the file is damaged, or this browser is too old.";
});
