import type { Game } from "../../kit/game.ts";
import type { Canvas } from "../../ui/canvas.ts";
import { clamp } from "../../ui/geometry.ts";
import { escapeHint } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import { splitRows } from "../../ui/layout.ts";
import { type Hint, type Screen, STANDARD_SIZE, type TouchControls } from "../../ui/screen.ts";
import { count, padded, truncate } from "../../ui/text.ts";
import { button, listTouch } from "../../ui/touch.ts";
import { ListView } from "../../ui/widgets/list-view.ts";
import { panel, rightBorder } from "../../ui/widgets/panel.ts";
import { titleBar } from "../../ui/widgets/title-bar.ts";
import { findPlayable, GAMES, isOfGame, withModeWord } from "../catalogue.ts";
import { COLUMNS_OF_WINS, STANDING_HEADINGS, standingCells } from "../score-table.ts";
import type { Score } from "../store/scores.ts";
import { dailyStreak, type Standing, standingsOf } from "../store/standings.ts";
import { pageOn } from "./page.ts";
import { drawScoreChart } from "./score-chart.ts";
import { drawShowcase } from "./showcase.ts";

const LARGEST_PAGE = { width: 168, height: 46 };
const CHART_HEIGHT = { least: 7, usual: 10 };
/** The table's border and its headings. */
const TABLE_FRAME_ROWS = 3;
const WIDEST_CATEGORY = 60;
/** Any narrower, and the tabs need a row of their own, and each standing needs two. */
const WIDE_PAGE = 64;
/** The least width of each column of figures, by its heading. */
const TIGHT_COLUMNS: Readonly<Record<string, number>> = {
  Played: 7,
  Won: 6,
  Best: 7,
  Streak: 7,
  Longest: 8,
};

/** One tab for each game: its standings, and a chart of the selected one's recent games. */
export class ScoresScreen implements Screen {
  readonly #close: () => void;
  readonly #scores: readonly Score[];
  readonly #standings: readonly Standing[];
  readonly #today: string;
  #tab: number;
  #list: ListView;

  constructor(close: () => void, scores: readonly Score[], today: string, first?: Game) {
    this.#close = close;
    this.#scores = scores;
    this.#standings = standingsOf(scores).map((standing) => ({
      ...standing,
      category: withModeWord(standing.game, standing.category),
    }));
    this.#today = today;
    const name = first?.name ?? scores.at(-1)?.game ?? "";
    this.#tab = Math.max(
      0,
      GAMES.findIndex((game) => isOfGame(game, { game: name })),
    );
    this.#list = new ListView(this.#rows.length);
  }

  hints(): readonly Hint[] {
    const settings = this.#rows.length > 1 ? [{ keys: "↑↓", does: "settings" }] : [];
    return [{ keys: "←→", does: "game" }, ...settings, escapeHint("back")];
  }

  touch(): TouchControls {
    return listTouch(this.#rows.length, [button("←", "left"), button("→", "right")]);
  }

  key(key: Key): void {
    const direction = directionOf(key);
    if (["escape", "enter", "q"].includes(key.name)) this.#close();
    else if (direction === "left") this.#openTab(this.#tab + GAMES.length - 1);
    else if (direction === "right" || key.name === "tab") this.#openTab(this.#tab + 1);
    else this.#list.key(key);
  }

  draw(canvas: Canvas): void {
    const game = GAMES[this.#tab];
    if (!game) return;
    const page = pageOn(canvas, LARGEST_PAGE);
    const isCompact = page.width < WIDE_PAGE;
    const days = dailyStreak(this.#scores, game.name, this.#today);
    const streak = days > 0 ? `Daily streak: ${count(days, "day")}` : "";
    const isStreakOnTop = isCompact || page.width >= STANDARD_SIZE.width;
    titleBar(page, { title: "Scores", color: "accent", status: isStreakOnTop ? streak : "" });
    const tabsEnd = isCompact ? this.#drawTabs(page, 1, 2) : this.#drawTabs(page, 10, 0);

    const [, body] = splitRows(page.bounds, [tabsEnd, "fill"]);
    const standing = this.#rows[this.#list.selected];
    if (!standing) {
      const words = `Finish a game of ${game.title} and it shows here.`;
      drawShowcase(page.region(body), { title: "No scores yet", game, words });
      return;
    }
    const chartHeight = clamp(Math.floor(body.height / 2), CHART_HEIGHT.least, CHART_HEIGHT.usual);
    const wanted = this.#rows.length * (isCompact ? 2 : 1) + TABLE_FRAME_ROWS;
    const [table, chart] = splitRows(body, [Math.min(wanted, body.height - chartHeight), "fill"]);
    this.#drawTable(panel(page, table, { title: isStreakOnTop ? "" : streak }), game, isCompact);
    this.#list.drawThumb(page, rightBorder(table), game.color);
    drawScoreChart(page.region(chart), standing, game.color);
  }

  get #rows(): Standing[] {
    const game = GAMES[this.#tab];
    return this.#standings.filter((standing) => game && isOfGame(game, standing));
  }

  #openTab(tab: number): void {
    this.#tab = tab % GAMES.length;
    this.#list = new ListView(this.#rows.length);
  }

  /** Returns the row after them. */
  #drawTabs(canvas: Canvas, start: number, top: number): number {
    let [x, y] = [start, top];
    for (const [tab, { title, color }] of GAMES.entries()) {
      if (x + title.length + 2 > canvas.width) [x, y] = [start, y + 1];
      const style = tab === this.#tab ? { color, bold: true, inverse: true } : { color };
      const end = canvas.text(x, y, ` ${title} `, style);
      canvas.hotspot({ x, y, width: end - x, height: 1 }, () => this.#openTab(tab));
      x = end;
    }
    return y + 1;
  }

  #drawTable(table: Canvas, game: Game, isCompact: boolean): void {
    const width = table.width - 3;
    const [headings = [], ...cells] = withoutEmptyColumns(this.#rows);
    const linesOf = (row: readonly string[]): string[] =>
      tableLines(row, headings, width, isCompact);
    table.text(2, 0, linesOf(headings).at(-1) ?? "", { color: "muted" });
    const body = table.region({ ...table.bounds, y: 1, height: table.height - 1 });
    for (const [index, place] of this.#list.rows(body, isCompact ? 2 : 1)) {
      const isSelected = index === this.#list.selected;
      const style = isSelected ? { color: game.color, bold: true } : {};
      if (isSelected) body.text(0, place.y, "▸", style);
      for (const [y, line] of linesOf(cells[index] ?? []).entries())
        body.text(2, place.y + y, line, style);
      body.hotspot(place, () => {
        this.#list.selected = index;
      });
    }
  }
}

/** The headings, and then a row for each standing. A column with nothing but zeros is left out. */
function withoutEmptyColumns(standings: readonly Standing[]): string[][] {
  const rows = standings.map((standing) => {
    const isRun = standing.wins === 0 && findPlayable(standing.game)?.endsOnScore;
    const isOfWins = (at: number): boolean => COLUMNS_OF_WINS.includes(STANDING_HEADINGS[at] ?? "");
    return standingCells(standing).map((cell, at) => (isRun && isOfWins(at) ? "" : cell));
  });
  const isKept = STANDING_HEADINGS.map(
    (heading, at) =>
      !COLUMNS_OF_WINS.includes(heading) || rows.some((row) => row[at] !== "" && row[at] !== "0"),
  );
  return [STANDING_HEADINGS, ...rows].map((row) => row.filter((_, at) => isKept[at]));
}

/** The category and then its figures: on one line, or on two if `isCompact`. */
function tableLines(
  cells: readonly string[],
  headings: readonly string[],
  width: number,
  isCompact: boolean,
): string[] {
  const tight = headings.slice(1).map((heading) => TIGHT_COLUMNS[heading]);
  const [category = "", ...figures] = cells;
  const roomy = clamp(Math.floor((width - 35) / figures.length), 0, 16);
  const columns = figures.map((figure, at) =>
    ` ${figure}`.padStart(Math.max(roomy, tight[at] ?? 0)),
  );
  const rest = truncate(columns.join(""), width);
  if (isCompact) return [truncate(category, width), rest];
  return [padded(category, Math.min(WIDEST_CATEGORY, width - rest.length)) + rest];
}
