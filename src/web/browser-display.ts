import { Terminal } from "@xterm/xterm";
import type { Point, Size } from "../ui/geometry.ts";
import type { Screen, TouchControls } from "../ui/screen.ts";
import type { Display } from "../ui/stage.ts";
import { paletteOn } from "./contrast.ts";
import { measureAsWeDo } from "./glyph-widths.ts";
import { gridFor, NARROW, READABLE_FONT_SIZE, SHORT } from "./grid.ts";
import { element } from "./page.ts";

const FONT = '"DejaVu Sans Mono", Menlo, "Cascadia Mono", Consolas, "Noto Sans Mono", monospace';
const NO_CURSOR_NO_WRAP = "\x1b[?25l\x1b[?7l";
/** On its normal screen, xterm.js wraps long rows anew as it narrows, and may stay scrolled by them. */
const ALTERNATE_SCREEN = "\x1b[?1049h";

interface Listener {
  drawn(controls: TouchControls, screen: Screen): void;
  /** The size, or `isTouch`, has changed. */
  changed(): void;
}

/** A terminal in the page, with as many columns and rows as suit the window. */
export class BrowserDisplay implements Display {
  /** Numbered colours, so that the page can say what each looks like on its background. */
  readonly colorDepth = 8;
  readonly ascii = false;
  readonly #listener: Listener;
  readonly #room = element("room", HTMLElement);
  readonly #screen = element("screen", HTMLElement);
  readonly #ruler = document.createElement("canvas").getContext("2d");
  readonly #terminal = new Terminal({
    fontFamily: FONT,
    allowProposedApi: true,
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
    // No `minimumContrastRatio`: it mistakes inverse text's colour, and turns it black on light.
  });

  constructor(listener: Listener) {
    this.#listener = listener;
    document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
    this.#keepRoomFromButtons();
    this.#fit();
    this.#matchPageColors();
    measureAsWeDo(this.#terminal);
    this.#terminal.open(this.#screen);
    this.#terminal.write(ALTERNATE_SCREEN + NO_CURSOR_NO_WRAP);
    matchMedia("(prefers-color-scheme: light)").addEventListener("change", () =>
      this.#matchPageColors(),
    );
    new ResizeObserver(() => this.#fit() && listener.changed()).observe(this.#room);
  }

  get isTouch(): boolean {
    return document.body.classList.contains("touch");
  }

  set isTouch(isTouch: boolean) {
    if (isTouch === this.isTouch) return;
    document.body.classList.toggle("touch", isTouch);
    this.#listener.changed();
  }

  size(): Size {
    return { width: this.#terminal.cols, height: this.#terminal.rows };
  }

  write(output: string): void {
    this.#terminal.write(output);
  }

  offerTouch(controls: TouchControls, screen: Screen): void {
    this.#listener.drawn(controls, screen);
  }

  /** The nearest cell, for a point in the margin. */
  cellAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#screen.getBoundingClientRect();
    const along = (part: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(part * cells)));
    return {
      x: along((clientX - left) / width, this.#terminal.cols),
      y: along((clientY - top) / height, this.#terminal.rows),
    };
  }

  /** Tells page.css how much the smallest screens need in this device's font. */
  #keepRoomFromButtons(): void {
    const cell = this.#cellOf(READABLE_FONT_SIZE);
    const keep = (name: string, pixels: number): void =>
      document.body.style.setProperty(name, `${Math.ceil(pixels) + 1}px`);
    keep("--narrow-height", NARROW.height * cell.height);
    keep("--short-width", SHORT.width * cell.width);
    keep("--short-height", SHORT.height * cell.height);
  }

  /** Says whether the columns or rows changed. */
  #fit(): boolean {
    const room = { width: this.#room.clientWidth, height: this.#room.clientHeight };
    const { width, height, fontSize } = gridFor(room, (size) => this.#cellOf(size));
    const terminal = this.#terminal;
    const changes = width !== terminal.cols || height !== terminal.rows;
    terminal.options.fontSize = fontSize;
    terminal.resize(width, height);
    return changes;
  }

  /** Measured as xterm.js does it, which rounds a row up to whole pixels of the device. */
  #cellOf(fontSize: number): Size {
    if (!this.#ruler) throw new Error("The browser cannot measure text.");
    this.#ruler.font = `${fontSize}px ${FONT}`;
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = this.#ruler.measureText("W");
    const height = fontBoundingBoxAscent + fontBoundingBoxDescent;
    return { width, height: Math.ceil(height * devicePixelRatio) / devicePixelRatio };
  }

  #matchPageColors(): void {
    const { backgroundColor: background, color: foreground } = getComputedStyle(document.body);
    this.#terminal.options.theme = { background, foreground, extendedAnsi: paletteOn(background) };
  }
}
