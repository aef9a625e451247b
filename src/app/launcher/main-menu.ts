import type { Game } from "../../kit/game.ts";
import type { Canvas, Span } from "../../ui/canvas.ts";
import { scrollTo } from "../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import type { Hint, Scene, Screen } from "../../ui/screen.ts";
import { wrap } from "../../ui/text.ts";
import { panel } from "../../ui/widgets/panel.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { GAMES } from "../catalogue.ts";
import type { Persistence } from "../ports.ts";
import { launcherHelp } from "../screens/help-pages.ts";
import { MENU_MINIMUM } from "../screens/list-screen.ts";
import { drawLogo } from "./logo.ts";
import { drawPicture } from "./picture.ts";

const LIST_WIDTH = 45;
const GAME_ROWS = 4;
const TOP_OF_GAMES = 5;

/** One of the pages besides the games, such as the scores. */
export interface Page {
  readonly title: string;
  /** The letter of its title that opens it. */
  readonly key: string;
  readonly summary: string;
  /** A number to show beside the title. */
  readonly badge?: number;
  enter(): Promise<void>;
}

export type MenuEntry = Game | Page;

export interface Menu {
  readonly pages: readonly Page[];
  readonly first: string | undefined;
  readonly canQuit: boolean;
  readonly persistence: Persistence | undefined;
}

/** Closes with the entry picked, or with undefined to quit. */
export class MainMenu implements Screen {
  readonly minimum = MENU_MINIMUM;
  readonly #scene: Scene;
  readonly #close: (entry: MenuEntry | undefined) => void;
  readonly #menu: Menu;
  readonly #entries: readonly MenuEntry[];
  #selected: number;

  constructor(scene: Scene, close: (entry: MenuEntry | undefined) => void, menu: Menu) {
    this.#scene = scene;
    this.#close = close;
    this.#menu = menu;
    this.#entries = [...GAMES, ...menu.pages];
    this.#selected = Math.max(
      0,
      this.#entries.findIndex(({ title }) => title === menu.first),
    );
  }

  hints(): readonly Hint[] {
    const quit = this.#menu.canQuit ? [escapeHint("quit")] : [];
    return [{ keys: "↑↓", does: "move" }, enterHint("open"), HELP_HINT, ...quit];
  }

  key(key: Key): void {
    const { pages, canQuit } = this.#menu;
    const shortcut = GAMES[Number(key.name) - 1] ?? pages.find((page) => page.key === key.name);
    const direction = directionOf(key);
    const along = direction === "left" ? "up" : direction === "right" ? "down" : undefined;
    if (shortcut) this.#close(shortcut);
    else if (key.name === "enter" || key.name === "space")
      this.#close(this.#entries[this.#selected]);
    else if (canQuit && (key.name === "escape" || key.name === "q")) this.#close(undefined);
    else if (key.name === "?") void this.#scene.show(launcherHelp());
    else {
      const moved = movedSelection(
        along ? { name: along } : key,
        this.#selected,
        this.#entries.length,
      );
      this.#selected = moved ?? this.#selected;
    }
  }

  draw(canvas: Canvas): void {
    const afterLogo = drawLogo(canvas, 3, 1);
    canvas.text(afterLogo + 2, 2, "Classic games, where you already work.");
    canvas.text(afterLogo + 2, 3, [this.#promise()]);
    const height = canvas.height - TOP_OF_GAMES - 2;
    this.#drawGames(
      canvas.region({ x: 1, y: TOP_OF_GAMES, width: LIST_WIDTH, height: height + 1 }),
    );
    const x = LIST_WIDTH + 2;
    this.#drawShowcase(
      canvas.region({ x, y: TOP_OF_GAMES, width: canvas.width - x - 1, height: height - 1 }),
    );
    this.#drawPages(canvas.region({ x: 1, y: canvas.height - 2, width: canvas.width, height: 1 }));
  }

  #promise(): Span {
    const answer = this.#menu.persistence?.answer;
    return answer === "refused" || answer === "cannot ask"
      ? ["The browser may erase games: see Backup.", { color: "warning" }]
      : ["Stop at any time, and go on later.", { color: "muted" }];
  }

  #drawGames(list: Canvas): void {
    const pitch = list.height > GAMES.length * GAME_ROWS - 1 ? GAME_ROWS : GAME_ROWS - 1;
    const shown = Math.floor(list.height / pitch);
    const top = scrollTo(this.#selected, shown, GAMES.length);
    for (const [offset, game] of GAMES.slice(top, top + shown).entries()) {
      const row = list.region({
        x: 0,
        y: offset * pitch,
        width: list.width,
        height: GAME_ROWS - 1,
      });
      const isSelected = game === this.#entries[this.#selected];
      const { color } = game;
      if (isSelected) row.fill({ x: 0, y: 0, width: 1, height: row.height }, "┃", { color });
      row.text(2, 0, `${top + offset + 1}`, { color: "muted" });
      row.text(4, 0, ` ${game.title} `, { color, bold: true, inverse: isSelected });
      for (const [y, line] of wrap(game.summary, row.width - 7).entries()) {
        row.text(5, 1 + y, line, isSelected ? {} : { color: "muted" });
      }
      row.hotspot(row.bounds, () => this.#close(game));
    }
  }

  #drawShowcase(canvas: Canvas): void {
    const entry = this.#entries[this.#selected];
    if (!entry) return;
    const color = "color" in entry ? entry.color : "accent";
    const inside = panel(canvas, canvas.bounds, { title: entry.title, color });
    if ("picture" in entry) {
      drawPicture(inside.region({ ...inside.bounds, height: inside.height - 1 }), entry);
      inside.centre(inside.height - 1, `parlor ${entry.name}`, { color: "muted" });
    } else {
      inside.middle(wrap(entry.summary, inside.width - 4));
    }
    canvas.hotspot(canvas.bounds, () => this.#close(entry));
  }

  #drawPages(row: Canvas): void {
    let x = 1;
    for (const page of this.#menu.pages) {
      const isSelected = page === this.#entries[this.#selected];
      const at = page.title.toLowerCase().indexOf(page.key);
      const letter: Span = [
        page.title.charAt(at),
        { color: "accent", bold: true, underline: true },
      ];
      const rest = `${page.title.slice(at + 1)}${page.badge ? ` (${page.badge})` : ""} `;
      const style = isSelected ? ({ color: "accent", bold: true, inverse: true } as const) : {};
      const end = row.text(x, 0, [` ${page.title.slice(0, at)}`, letter, rest], style);
      row.hotspot({ x, y: 0, width: end - x, height: 1 }, () => this.#close(page));
      x = end + 3;
    }
  }
}
