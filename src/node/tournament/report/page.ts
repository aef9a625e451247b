// The report: one file that needs no other, and no network. src/web/report/ has its script and style.

import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { ReplayList } from "../../../engine/tournament/replay-list.ts";
import { capitalised, count, grouped } from "../../../ui/text.ts";
import { progressMeaning, ratingMeaning, ratingText } from "../scale.ts";
import {
  closeGroups,
  describeFormat,
  firstForfeits,
  type Results,
  separatorFor,
} from "../tournament.ts";
import { endingsChart, measureChart, ratingChart } from "./charts.ts";
import { type Content, Html, html } from "./html.ts";
import { chosenReplays } from "./replays.ts";
import { meetingsTable, standingsTable } from "./tables.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const PODIUM_PLACES = 3;
const MOST_NAMES_A_PLACE = 4;

function built(file: string): string {
  return fs.readFileSync(path.join(import.meta.dirname, "..", file), "utf8");
}

/** `folder` holds the records. */
export function reportPage(results: Results, folder: string): string {
  const { tournament, played } = results;
  const list: ReplayList = {
    names: tournament.bots.map(({ name }) => name),
    replays: chosenReplays(results, folder),
    site: {
      page: built("web/index.html"),
      style: built("web/main.css"),
      script: built("web/from-disk.js"),
    },
  };
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${tournament.title} tournament</title>
<link rel="icon" href="data:,">
<style>${new Html(built("report/main.css"))}</style>
</head>
<body>
<header>
  <h1>${tournament.title} tournament</h1>
  <p class="quiet">${capitalised(tournament.rules)} · ${describeFormat(tournament)} · ${count(played.length, "game")}</p>
  ${podium(results)}
</header>
<nav>
  <a href="#standings">Standings</a><a href="#charts">Charts</a><a href="#cross-table">Cross-table</a><a href="#replays">Replays</a>
</nav>
<main>
  ${standingsSection(results)}
  ${chartsSection(results)}
  ${crossTableSection(results)}
  ${replaysSection(results, list)}
</main>
<footer class="quiet">
  <p>Seed <code>${tournament.seed}</code> · ${grouped(tournament.timeoutMs)} ms for a move · Made by Parlor</p>
  <details><summary>Licences</summary><pre>${built("web/NOTICES.txt")}</pre></details>
</footer>
<dialog id="theatre" aria-labelledby="showing">
  <form method="dialog"><span id="showing"></span><button>Close</button></form>
</dialog>
<script id="packed" type="application/gzip">${gzipSync(JSON.stringify(list)).toString("base64")}</script>
<script>${new Html(built("report/main.js"))}</script>
</body>
</html>
`.source;
}

function section(id: string, title: string, about: string, content: Content): Html {
  return html`<section id="${id}"><h2>${title}</h2><p class="quiet">${about}</p>${content}</section>`;
}

function podium({ tournament, standings }: Results): Html {
  // Bots that are level share a place, so that the roster's order gives nobody a medal.
  const firstOfEach = standings.slice(0, PODIUM_PLACES).filter(({ rank }, at) => rank === at + 1);
  const places = firstOfEach.map(({ rank, rating, wins, games }) => {
    const names = standings.filter((row) => row.rank === rank).map(({ name }) => name);
    const more = names.length - MOST_NAMES_A_PLACE;
    const detail = names.length > 1 ? "level" : `won ${grouped(wins)} of ${grouped(games)}`;
    return html`<li>
      <span class="rank rank-${rank}">${rank}</span>
      <strong>${nameList(names.slice(0, MOST_NAMES_A_PLACE))}${more > 0 && ` and ${more} more`}</strong>
      <span class="quiet">${ratingText(tournament, rating)} · ${detail}</span>
    </li>`;
  });
  const rivals = standings[0]?.closeTo ?? [];
  const doubt = html`<p class="doubt">Too close to call: <bdi>${standings[0]?.name}</bdi> cannot be told apart from ${nameList(rivals)}.</p>`;
  return html`<ol class="podium">${places}</ol>${rivals.length > 0 && doubt}`;
}

function nameList(names: readonly string[]): Html[] {
  return names.map((name, index) => html`${index > 0 && separatorFor(names)}<bdi>${name}</bdi>`);
}

function standingsSection(results: Results): Html {
  const { tournament, standings } = results;
  const groups = closeGroups(standings).map((names) => html`<li>${nameList(names)}</li>`);
  const forfeits = [...firstForfeits(results)].map(
    ([name, reason]) => html`<li><bdi>${name}</bdi>: <span class="quiet">${reason}</span></li>`,
  );
  const lapses = standings
    .filter((row) => row.lapses > 0)
    .map((row) => html`<li><bdi>${row.name}</bdi>: ${grouped(row.lapses)}</li>`);
  const aside = (summary: string, items: readonly Html[]): Content =>
    items.length > 0 && html`<details><summary>${summary}</summary><ul>${items}</ul></details>`;
  const about = `${ratingMeaning(tournament)} ${progressMeaning(tournament)}`;
  return section("standings", "Standings", about, [
    standingsTable(results),
    aside("Groups that cannot be told apart", groups),
    aside("Each bot's first forfeit", forfeits),
    aside("Late or broken replies, which this game forgives", lapses),
  ]);
}

function chartsSection(results: Results): Html {
  const figure = (title: string, about: string, chart: Html | undefined): Content =>
    chart &&
    html`<figure><figcaption><h3>${title}</h3><p class="quiet">${about}</p></figcaption>${chart}</figure>`;
  const unit = capitalised(results.tournament.measure);
  return html`<section id="charts"><h2>Charts</h2><div class="figures">${[
    figure("Ratings", "Each with its 95% interval.", ratingChart(results)),
    figure("How the games ended", "", endingsChart(results)),
    figure(`${unit}: fewer is better`, "Median, middle half and range.", measureChart(results)),
  ]}</div></section>`;
}

function crossTableSection(results: Results): Html {
  const { format, games } = results.tournament;
  const points =
    format === "duels"
      ? `Each row's points against each column, in ${count(games, "game")}. A draw counts half.`
      : `On how many of ${count(games, "deal")} each row outdid each column. A tie counts half.`;
  const about = `${points} Choose a cell to see its games.`;
  return section("cross-table", "Cross-table", about, meetingsTable(results));
}

function replaysSection({ tournament, standings, played }: Results, list: ReplayList): Html {
  const options = standings.map(
    ({ name }) => html`<option value="${list.names.indexOf(name)}">${name}</option>`,
  );
  const recorded = played.filter(({ wasPlayed }) => wasPlayed).length;
  const about =
    list.replays.length === recorded
      ? "Every game that was played is here."
      : `${grouped(list.replays.length)} of the ${count(recorded, "game")} fit in this file. ` +
        "All are in the records folder, for parlor replay.";
  const content = html`<form id="filter">
    <label>Bot <select id="bot"><option value="">Any</option>${options}</select></label>
    <label>${tournament.format === "duels" ? "Against" : "Beside"} <select id="rival"><option value="">Any</option>${options}</select></label>
    <label>Result <select id="result"><option value="">Any</option><option>won</option><option>drawn</option><option>lost</option><option>forfeited</option></select></label>
  </form>
  <p id="found" class="quiet" role="status">Replays need JavaScript.</p>
  <ol id="games"></ol>
  <button id="more" type="button" hidden>Show more</button>`;
  return section("replays", "Replays", about, content);
}
