import type { Game } from "../../kit/game.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { scrollTo } from "../../ui/geometry.ts";
import { escapeHint } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import type { Hint, Screen } from "../../ui/screen.ts";
import { count, padded } from "../../ui/text.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { GAMES } from "../catalogue.ts";
import { STANDING_HEADINGS, standingCells } from "../score-table.ts";
import type { Score } from "../store/scores.ts";
import { dailyStreak, type Standing, standingsOf } from "../store/standings.ts";
import { MENU_MINIMUM } from "./list-screen.ts";
import { drawScoreChart } from "./score-chart.ts";

const LEAST_CHART_HEIGHT = 10;
/** The table's border and its headings. */
const TABLE_FRAME_ROWS = 3;
const CATEGORY_WIDTH = 35;

/** One tab for each game: its standings, and a chart of the selected one's recent games. */
export class ScoresScreen implements Screen {
  readonly minimum = MENU_MINIMUM;
  readonly #close: () => void;
  readonly #scores: readonly Score[];
  readonly #standings: readonly Standing[];
  readonly #today: string;
  #tab: number;
  #selected = 0;

  constructor(close: () => void, scores: readonly Score[], today: string, first?: Game) {
    this.#close = close;
    this.#scores = scores;
    this.#standings = standingsOf(scores);
    this.#today = today;
    const name = first?.name ?? scores.at(-1)?.game;
    this.#tab = Math.max(
      0,
      GAMES.findIndex((game) => game.name === name),
    );
  }

  hints(): readonly Hint[] {
    return [{ keys: "←→", does: "game" }, { keys: "↑↓", does: "settings" }, escapeHint("back")];
  }

  key(key: Key): void {
    const direction = directionOf(key);
    if (["escape", "enter", "q"].includes(key.name)) this.#close();
    else if (direction === "left") this.#openTab(this.#tab + GAMES.length - 1);
    else if (direction === "right" || key.name === "tab") this.#openTab(this.#tab + 1);
    else this.#selected = movedSelection(key, this.#selected, this.#rows.length) ?? this.#selected;
  }

  draw(canvas: Canvas): void {
    const game = GAMES[this.#tab];
    if (!game) return;
    const streak = dailyStreak(this.#scores, game.name, this.#today);
    const status = streak > 0 ? `Daily streak: ${count(streak, "day")}` : "";
    titleBar(canvas, { title: "Scores", color: "accent", status });
    this.#drawTabs(canvas);

    const standing = this.#rows[this.#selected];
    const room = canvas.height - 1;
    const height = standing
      ? Math.min(this.#rows.length + TABLE_FRAME_ROWS, room - LEAST_CHART_HEIGHT)
      : room;
    const table = panel(canvas, { x: 0, y: 1, width: canvas.width, height });
    if (!standing) {
      table.centre(Math.floor(height / 2), `Finish a game of ${game.title} and it shows here.`, {
        color: "muted",
      });
      return;
    }
    this.#drawTable(table, game);
    const area = { x: 0, y: 1 + height, width: canvas.width, height: room - height };
    drawScoreChart(canvas.region(area), standing, game.color);
  }

  get #rows(): Standing[] {
    return this.#standings.filter(({ game }) => game === GAMES[this.#tab]?.name);
  }

  #openTab(tab: number): void {
    this.#tab = tab % GAMES.length;
    this.#selected = 0;
  }

  #drawTabs(canvas: Canvas): void {
    let x = 11;
    for (const [tab, { title, color }] of GAMES.entries()) {
      const style = tab === this.#tab ? { color, bold: true, inverse: true } : { color };
      const end = canvas.text(x, 0, ` ${title} `, style);
      canvas.hotspot({ x, y: 0, width: end - x, height: 1 }, () => this.#openTab(tab));
      x = end + 1;
    }
  }

  #drawTable(table: Canvas, game: Game): void {
    const line = ([category = "", ...figures]: readonly string[]): string =>
      padded(category, CATEGORY_WIDTH) + figures.map((figure) => figure.padStart(8)).join("");
    table.text(2, 0, line(STANDING_HEADINGS), { color: "muted" });
    const rows = this.#rows;
    const top = scrollTo(this.#selected, table.height - 1, rows.length);
    for (const [offset, standing] of rows.slice(top).entries()) {
      const isSelected = top + offset === this.#selected;
      const style = isSelected ? { color: game.color, bold: true } : {};
      table.text(
        0,
        1 + offset,
        `${isSelected ? "▸" : " "} ${line(standingCells(standing))}`,
        style,
      );
      table.hotspot({ x: 0, y: 1 + offset, width: table.width, height: 1 }, () => {
        this.#selected = top + offset;
      });
    }
  }
}
