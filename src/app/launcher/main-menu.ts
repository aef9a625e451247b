import type { Game } from "../../kit/game.ts";
import { type Canvas, type Line, lineWidth, type Span } from "../../ui/canvas.ts";
import { clamp, scrollTo } from "../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../ui/hints.ts";
import { directionOf, type Key } from "../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../ui/screen.ts";
import { wrap } from "../../ui/text.ts";
import { button } from "../../ui/touch.ts";
import { movedSelection } from "../../ui/widgets/selection.ts";
import { GAMES } from "../catalogue.ts";
import type { Persistence } from "../ports.ts";
import { launcherHelp } from "../screens/help-pages.ts";
import { drawShowcase } from "../screens/showcase.ts";
import { drawGameEntry, standingLines } from "./game-entry.ts";
import { drawLogo } from "./logo.ts";
import { menuLayout } from "./menu-layout.ts";
import type { Overview } from "./overview.ts";

const MOTTO = "Classic games, where you already work.";
const GAME_ROWS = { least: 1, most: 6 };

/** One of the pages besides the games, such as the scores. */
export interface Page {
  readonly title: string;
  /** The letter of its title that opens it. */
  readonly key: string;
  readonly summary: string;
  /** A number to show beside the title. */
  readonly badge?: number;
  /** Set for a page that the menu opens on: a sentence to stand by the logo. */
  readonly invitation?: string;
  enter(): Promise<void>;
}

export type MenuEntry = Game | Page;

export interface Menu {
  readonly pages: readonly Page[];
  readonly first: string | undefined;
  readonly canQuit: boolean;
  readOverviews(): ReadonlyMap<Game, Overview>;
  readonly persistence: Persistence | undefined;
}

/** Closes with the entry picked, or with undefined to quit. */
export class MainMenu implements Screen {
  readonly #scene: Scene;
  readonly #close: (entry: MenuEntry | undefined) => void;
  readonly #menu: Menu;
  readonly #entries: readonly MenuEntry[];
  #selected: number;
  #overviews: ReadonlyMap<Game, Overview> | undefined;

  constructor(scene: Scene, close: (entry: MenuEntry | undefined) => void, menu: Menu) {
    this.#scene = scene;
    this.#close = close;
    this.#menu = menu;
    this.#entries = [...GAMES, ...menu.pages];
    const first = menu.first ?? menu.pages.find(({ invitation }) => invitation)?.title;
    this.#selected = Math.max(
      0,
      this.#entries.findIndex(({ title }) => title === first),
    );
    const read = (): void => {
      this.#overviews = menu.readOverviews();
    };
    // However many scores there are, they do not hold up the first frame of all.
    if (menu.first === undefined) scene.after(0, read);
    else read();
  }

  hints(): readonly Hint[] {
    const quit = this.#menu.canQuit ? [escapeHint("quit")] : [];
    return [{ keys: "↑↓", does: "move" }, enterHint("open"), HELP_HINT, ...quit];
  }

  touch(): TouchControls {
    const quit = this.#menu.canQuit ? [button("Quit", "escape")] : [];
    const arrows = [button("↑", "up"), button("↓", "down")];
    return { rows: [[...quit, button("Help", "?"), ...arrows, button("Open", "enter")]] };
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
    const { logo, motto, games, showcase, pages, pageColumns } = menuLayout(
      canvas,
      this.#menu.pages.length,
    );
    drawLogo(canvas.region(logo));
    this.#drawMotto(canvas.region(motto));
    this.#drawGames(canvas.region(games));
    if (showcase) this.#drawShowcase(canvas.region(showcase));
    if (pageColumns) this.#drawPageGrid(canvas.region(pages), pageColumns);
    else this.#drawPageRow(canvas.region(pages));
  }

  #drawMotto(canvas: Canvas): void {
    const answer = this.#menu.persistence?.answer;
    const isAtRisk = answer === "refused" || answer === "cannot ask";
    const invitation = this.#menu.pages.find((page) => page.invitation)?.invitation;
    const promise = isAtRisk
      ? "The browser may erase games: see Backup."
      : (invitation ?? "Stop at any time, and go on later.");
    const style = { color: isAtRisk ? "warning" : invitation ? "accent" : "muted" } as const;
    if (canvas.height === 1) {
      canvas.centre(0, promise, style);
      return;
    }
    const lines: Line[] = [
      ...(canvas.width >= MOTTO.length ? [MOTTO] : []),
      ...wrap(promise, canvas.width).map((line): Line => [[line, style]]),
    ];
    const top = Math.ceil((canvas.height - lines.length) / 2);
    for (const [y, line] of lines.entries()) canvas.text(0, top + y, line);
  }

  #drawGames(list: Canvas): void {
    const pitch = clamp(Math.floor(list.height / GAMES.length), GAME_ROWS.least, GAME_ROWS.most);
    const shown = Math.floor(list.height / pitch);
    const top = scrollTo(this.#selected, shown, GAMES.length);
    for (const [offset, game] of GAMES.slice(top, top + shown).entries()) {
      const row = list.region({ x: 0, y: offset * pitch, width: list.width, height: pitch });
      const isSelected = game === this.#entries[this.#selected];
      const overview = this.#overviews?.get(game);
      drawGameEntry(row, { game, number: top + offset + 1, isSelected, overview });
      row.hotspot(row.bounds, () => this.#close(game), game.name);
    }
    list.onScroll(list.bounds, ({ y }) => {
      this.#selected = clamp(this.#selected + Math.sign(y), 0, this.#entries.length - 1);
    });
  }

  #drawShowcase(canvas: Canvas): void {
    const entry = this.#entries[this.#selected];
    if (!entry) return;
    const { title } = entry;
    if ("picture" in entry) {
      // A browser tab, which has nothing to quit to, has no command line either.
      const hasCommandLine = this.#menu.canQuit && !this.#scene.isRemote;
      const byKeys = hasCommandLine ? `parlor ${entry.name}` : "Click to open";
      const words = this.#scene.isTouch ? "Tap to open" : byKeys;
      const overview = this.#overviews?.get(entry);
      drawShowcase(canvas, {
        title,
        game: entry,
        words,
        facts: overview && standingLines(entry, overview),
      });
    } else drawShowcase(canvas, { title, words: entry.summary });
    canvas.hotspot(canvas.bounds, () => this.#close(entry));
  }

  #drawPageRow(row: Canvas): void {
    const { pages } = this.#menu;
    const used = pages.reduce((sum, page) => sum + lineWidth(this.#labelOf(page)), 0);
    // Where room is short, neighbours share the space that pads their labels.
    const gap = clamp(Math.floor((row.width - 1 - used) / (pages.length - 1)), -1, 3);
    let x = 1;
    for (const page of pages) {
      const width = lineWidth(this.#labelOf(page));
      this.#drawPage(row.region({ ...row.bounds, x, width }), page);
      x += width + gap;
    }
  }

  #drawPageGrid(grid: Canvas, columns: number): void {
    const width = Math.floor((grid.width - 4) / columns);
    for (const [index, page] of this.#menu.pages.entries()) {
      const [x, y] = [4 + (index % columns) * width, 2 * Math.floor(index / columns)];
      this.#drawPage(grid.region({ x, y, width, height: 2 }), page);
    }
  }

  #drawPage(canvas: Canvas, page: Page): void {
    const isSelected = page === this.#entries[this.#selected];
    const style = isSelected ? ({ color: "accent", bold: true, inverse: true } as const) : {};
    canvas.text(0, 0, this.#labelOf(page), style);
    canvas.hotspot(canvas.bounds, () => this.#close(page));
  }

  #labelOf({ title, key, badge }: Page): Line {
    const whole = ` ${title}${badge ? ` (${badge})` : ""} `;
    if (this.#scene.isTouch) return [[whole, { color: "accent", bold: true }]];
    const at = whole.toLowerCase().indexOf(key);
    const letter: Span = [whole.charAt(at), { color: "accent", bold: true, underline: true }];
    return [whole.slice(0, at), letter, whole.slice(at + 1)];
  }
}
