import { Terminal } from "@xterm/xterm";
import type { Size } from "../ui/geometry.ts";
import type { TouchControls } from "../ui/screen.ts";
import type { Display } from "../ui/stage.ts";
import { element } from "./page.ts";

const COLUMNS = 80;
const ROWS = 24;
const FONT = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, "Noto Sans Mono", monospace';
const CELL_EMS = { width: 0.605, height: 1.2 };
const LEAST_FONT_SIZE = 15;
const NO_CURSOR_NO_WRAP = "\x1b[?25l\x1b[?7l";

/** An 80×24 terminal in the page, scaled to the room that it has. */
export class BrowserDisplay implements Display {
  readonly colorDepth = 24;
  readonly ascii = false;
  readonly offerTouch: (controls: TouchControls) => void;
  readonly #room = element("room", HTMLElement);
  readonly #screen = element("screen", HTMLElement);
  readonly #terminal = new Terminal({
    cols: COLUMNS,
    rows: ROWS,
    fontFamily: FONT,
    fontSize: LEAST_FONT_SIZE,
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
  });

  constructor(offerTouch: (controls: TouchControls) => void) {
    this.offerTouch = offerTouch;
    this.#terminal.open(this.#screen);
    this.#terminal.write(NO_CURSOR_NO_WRAP);
    this.#matchPageColors();
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () =>
      this.#matchPageColors(),
    );

    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.#room);
    observer.observe(this.#screen);
  }

  size(): Size {
    return { width: COLUMNS, height: ROWS };
  }

  write(output: string): void {
    this.#terminal.write(output);
  }

  cellAt({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top, width, height } = this.#screen.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * COLUMNS),
      y: Math.floor(((clientY - top) / height) * ROWS),
    };
  }

  /** Text is crisp only at its own size, so scaling is left to take up what a font size cannot. */
  #fit(): void {
    const { clientWidth, clientHeight } = this.#room;
    const fitting = Math.min(
      clientWidth / COLUMNS / CELL_EMS.width,
      clientHeight / ROWS / CELL_EMS.height,
    );
    const fontSize = Math.max(LEAST_FONT_SIZE, Math.floor(fitting));
    const { offsetWidth, offsetHeight } = this.#screen;
    this.#screen.style.scale = `${Math.min(1, clientWidth / offsetWidth, clientHeight / offsetHeight)}`;
    // A size may not change while it is being observed.
    requestAnimationFrame(() => {
      this.#terminal.options.fontSize = fontSize;
    });
  }

  #matchPageColors(): void {
    const { backgroundColor, color } = getComputedStyle(document.body);
    this.#terminal.options.theme = { background: backgroundColor, foreground: color };
  }
}
