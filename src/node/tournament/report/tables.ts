import { crossTable, type Meeting } from "../../../engine/tournament/cross-table.ts";
import type { Standing } from "../../../engine/tournament/standings.ts";
import { capitalised, grouped } from "../../../ui/text.ts";
import { intervalText, measureText, PROGRESS_HEADING, percentText, ratingText } from "../scale.ts";
import type { Results } from "../tournament.ts";
import { type Html, html } from "./html.ts";

export function standingsTable({ tournament, standings }: Results): Html {
  const hasDraws = standings.some(({ draws }) => draws > 0);
  const hasMeasure = standings.some(({ measure }) => measure !== null);
  const rows = standings.map(
    (row) => html`<tr>
      <td><span class="rank rank-${row.rank}">${row.rank}</span></td>
      <th scope="row"><bdi>${row.name}</bdi></th>
      <td class="rating">${ratingText(tournament, row.rating)}</td>
      <td class="quiet">${intervalText(tournament, row)}</td>
      <td>${grouped(row.wins)}</td>
      ${hasDraws && html`<td>${grouped(row.draws)}</td>`}
      <td>${grouped(row.losses)}</td>
      <td class="${row.forfeits > 0 ? "bad" : "quiet"}">${grouped(row.forfeits)}</td>
      ${hasMeasure && html`<td>${measureText(row.measure)}</td>`}
      <td>${percentText(row.progress)}</td>
      <td class="quiet">${closeRanks(row, standings)}</td>
    </tr>`,
  );
  const headings = [
    ...["Rating", "95% interval", "Won", ...(hasDraws ? ["Drawn"] : []), "Lost", "Forfeits"],
    ...(hasMeasure ? [`${capitalised(tournament.measure)}, mean`] : []),
    ...[PROGRESS_HEADING, "Cannot be told from"],
  ];
  return html`<div class="scrolls" tabindex="0"><table class="standings">
    <thead><tr><th>#</th><th class="left">Bot</th>${headings.map((text) => html`<th>${text}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

/** Such as "#2–4, #6". */
function closeRanks({ closeTo }: Standing, standings: readonly Standing[]): string {
  const runs: { from: number; to: number }[] = [];
  for (const { rank } of standings.filter(({ name }) => closeTo.includes(name))) {
    const last = runs.at(-1);
    if (last && rank <= last.to + 1) last.to = rank;
    else runs.push({ from: rank, to: rank });
  }
  return runs.map(({ from, to }) => (from === to ? `#${from}` : `#${from}–${to}`)).join(", ");
}

export function meetingsTable({ tournament, standings, played }: Results): Html {
  const { format, bots } = tournament;
  const meetingOf = crossTable(format, bots.length, played);
  const places = new Map(bots.map(({ name }, place) => [name, place]));
  const cell = (own: Standing, rival: Standing): Html => {
    const [a = 0, b = 0] = [places.get(own.name), places.get(rival.name)];
    return a === b ? html`<td class="self"></td>` : meetingCell(a, b, meetingOf(a, b));
  };
  const rows = standings.map(
    (own) =>
      html`<tr><th scope="row"><span class="quiet">${own.rank}</span> <bdi>${own.name}</bdi></th>${standings.map((rival) => cell(own, rival))}</tr>`,
  );
  const headings = standings.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`);
  return html`<div class="scrolls" tabindex="0"><table id="meetings" class="${bots.length > 12 && "crowded"}">
    <thead><tr><td></td>${headings}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

function meetingCell(a: number, b: number, { ahead, level, behind }: Meeting): Html {
  const lead = (ahead - behind) / Math.max(1, ahead + level + behind);
  const points = `${Math.floor(ahead + level / 2) || (level === 1 ? "" : 0)}${level % 2 ? "½" : ""}`;
  const words = `${ahead} ahead, ${level} level, ${behind} behind`;
  return html`<td class="${lead < 0 ? "behind" : "ahead"}" style="--lead:${Math.abs(lead).toFixed(2)}"><button value="${a} ${b}" title="${words}">${points}</button></td>`;
}
