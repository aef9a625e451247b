// The whole race on one page: before the start, for watchers, at the finish, or on request.

import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import { centred, clamp } from "../../../ui/geometry.ts";
import { splitColumns, splitRows } from "../../../ui/layout.ts";
import { truncate, wrap } from "../../../ui/text.ts";
import type { Role } from "../../../ui/theme.ts";
import { panel, rightBorder } from "../../../ui/widgets/panel.ts";
import { Scroller } from "../../../ui/widgets/scroller.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { minutesAndSeconds } from "../wording.ts";
import { drawPodium, PODIUM_ROWS } from "./podium.ts";
import type { Race } from "./race.ts";
import { standingLines } from "./standings.ts";
import { headline, howToWin, situation, winnersOf } from "./wording.ts";

const LARGEST = { width: 110, height: 44 };
const LEAST_CHAT_ROWS = 4;
const MOST_TEXT_WIDTH = 72;
const HURRY_MS = 30_000;

export class RacePage {
  readonly scroller = new Scroller();
  readonly #race: Race;

  constructor(race: Race) {
    this.#race = race;
  }

  draw(canvas: Canvas, drawChat: (canvas: Canvas) => void): void {
    const race = this.#race;
    const { game, entry } = race.offered;
    const page = canvas.region(centred(LARGEST, canvas));
    titleBar(page, {
      title: entry.title,
      color: game.color,
      detail: race.table?.description,
      status: race.isOver ? undefined : clockOf(race),
    });
    const [, body] = splitRows(splitColumns(page.bounds, [1, "fill", 1])[1], [1, "fill"]);
    const isTall = body.height >= 22;
    const hasPodium = isTall && race.isOver && race.racers.length > 1 && winnersOf(race).length > 0;
    const banner = this.#banner(body.width);
    const [words, podium, rest] = splitRows(body, [
      banner.length + (isTall ? 2 : 0),
      hasPodium ? PODIUM_ROWS : 0,
      "fill",
    ]);
    page.region(words).middle(banner);
    if (hasPodium) drawPodium(page.region(podium), race);
    const most = rest.height - LEAST_CHAT_ROWS;
    const [standings, talk] = splitRows(rest, [clamp(race.racers.length + 2, 3, most), "fill"]);
    this.#drawStandings(page.region(standings));
    drawChat(page.region(talk));
  }

  #banner(width: number): Line[] {
    const race = this.#race;
    const { countdown } = race;
    const title = countdown ? `Get ready: ${countdown}` : headline(race);
    const text = countdown ? [howToWin(race)] : situation(race);
    return [
      [[` ${truncate(title, width - 2)} `, { color: colorOf(race), bold: true, inverse: true }]],
      ...text.flatMap((sentence) => wrap(sentence, Math.min(width, MOST_TEXT_WIDTH))),
    ];
  }

  #drawStandings(canvas: Canvas): void {
    const { scroller } = this;
    const inside = panel(canvas, canvas.bounds, { title: "Standings" });
    const lines = standingLines(this.#race, inside.width - 1);
    scroller.fit(inside, lines.length);
    const inSight = lines.slice(scroller.top, scroller.top + inside.height);
    for (const [y, line] of inSight.entries()) inside.text(0, y, line);
    scroller.drawThumb(canvas, rightBorder(canvas.bounds), this.#race.offered.game.color);
  }
}

export function clockOf(race: Race): Span[] {
  if (race.isOver) return [["over", { color: "warning", bold: true }]];
  return [
    [
      minutesAndSeconds(race.msLeft),
      { color: race.msLeft <= HURRY_MS ? "danger" : "muted", bold: true },
    ],
  ];
}

function colorOf(race: Race): Role {
  if (!race.isOver) return race.offered.game.color;
  return race.me && winnersOf(race).includes(race.me) ? "good" : "warning";
}
