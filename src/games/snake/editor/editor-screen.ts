import type { Canvas, Span } from "../../../ui/canvas.ts";
import { clamp, type Size } from "../../../ui/geometry.ts";
import { enterHint, escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import { directionOf, type Key } from "../../../ui/keys.ts";
import type { Hint, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { capitalised, count, truncate } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { type HelpSection, helpPage } from "../../../ui/widgets/help.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import type { Direction, Point } from "../rules/grid.ts";
import { Field } from "../screen/field.ts";
import { Camera, layOutUnderBar, SMALLEST_SCREEN, sizeFor } from "../screen/layout.ts";
import type { Draft } from "./draft.ts";

const SEALED: Exclude<Span, string> = ["××", { color: "warning" }];
const NEXT_PEN = { up: "draw", draw: "erase", erase: "up" } as const;

const HELP: readonly HelpSection[] = [
  {
    heading: "Keys",
    entries: [
      { term: "Arrows", means: "move the cursor, as do WASD and hjkl" },
      { term: "Space", means: "build a wall, or erase one; so does a click" },
      { term: "P", means: "change the pen: up, drawing as you move, or erasing as you move" },
      { term: "B", means: "change the brush: one cell, or a block of 2×2" },
      { term: "@", means: "start the snake here, as does O" },
      { term: "U R", means: "undo and redo" },
      { term: "T", means: "try the map" },
      { term: "Enter", means: "save it among the levels" },
    ],
  },
  {
    heading: "Making a good map",
    entries: [
      { term: SEALED[0], style: SEALED[1], means: "is sealed off: no food will ever fall there" },
      "A map that is built only of 2×2 blocks can always be filled, and the top line says so.",
      "A gap in the border needs another one opposite, where the snake comes back in.",
    ],
  },
];

/** What the editor's screen leaves to others. */
export interface EditorActions {
  /** The map's name, which saving may change. */
  name(): string;
  tryOut(): void;
  save(): void;
  leave(): void;
  /** The editor is out of sight, and may never be seen again. */
  hidden(): void;
}

export class EditorScreen implements Screen {
  readonly minimum = SMALLEST_SCREEN;
  readonly #scene: Scene;
  readonly #draft: Draft;
  readonly #actions: EditorActions;
  readonly #camera = new Camera();
  #cursor: Point;
  #pen: keyof typeof NEXT_PEN = "up";
  #brush: 1 | 2 = 1;
  #remark: string | undefined;

  constructor(scene: Scene, draft: Draft, actions: EditorActions) {
    this.#scene = scene;
    this.#draft = draft;
    this.#actions = actions;
    const { width, height } = draft.survey.grid;
    this.#cursor = { x: Math.floor(width / 2), y: Math.floor(height / 4) };
  }

  size(room: Size): Size {
    return sizeFor(layOutUnderBar(this.#draft.rows, room), room);
  }

  hints(): readonly Hint[] {
    return [
      { keys: "Space", does: "wall", press: "space" },
      { keys: "P", does: "pen", press: "p" },
      { keys: "B", does: "brush", press: "b" },
      { keys: "@", does: "start", press: "@" },
      { keys: "U", does: "undo", press: "u" },
      { keys: "T", does: "try", press: "t" },
      enterHint("save"),
      HELP_HINT,
      escapeHint("exit"),
    ];
  }

  touch(): TouchControls {
    const tools = this.hints().map(({ does, press = "" }) => button(capitalised(does), press));
    return { rows: [ARROW_BUTTONS, tools.slice(0, 5), tools.slice(5)] };
  }

  key(key: Key): void {
    const draft = this.#draft;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (direction) this.#move(direction);
    else if (key.name === "space") this.#toggle();
    else if (key.name === "p") this.#pen = NEXT_PEN[this.#pen];
    else if (key.name === "b") this.#brush = this.#brush === 1 ? 2 : 1;
    else if (key.name === "@" || key.name === "o") draft.placeStart(this.#cursor);
    else if (key.name === "u") this.#remark = draft.undo() ? undefined : "Nothing to undo";
    else if (key.name === "r") this.#remark = draft.redo() ? undefined : "Nothing to redo";
    else if (key.name === "?") void this.#scene.show(helpPage("Map editor", "good", HELP));
    else if (key.name === "escape") this.#actions.leave();
    else if (key.name === "t") this.#ifPlayable(this.#actions.tryOut);
    else if (key.name === "enter" || key.name === "ctrl+s") this.#ifPlayable(this.#actions.save);
  }

  pause(): void {
    this.#actions.hidden();
  }

  draw(canvas: Canvas): void {
    const { rows, survey, hasUnsavedChanges } = this.#draft;
    const { grid, start, sealedOff } = survey;
    const layout = layOutUnderBar(rows, canvas);
    const field = new Field(
      canvas,
      rows,
      layout,
      this.#camera.follow(this.#cursor, layout.shown, grid),
    );
    field.drawMap();
    for (const point of sealedOff) field.put(point, SEALED);
    if (start)
      field.drawSnake(start.snake.map((cell) => grid.pointOf(cell)).reverse(), start.heading);
    for (const point of this.#underBrush()) {
      const glyph = this.#draft.isWall(point) ? "##" : layout.cellWidth === 2 ? "[]" : "+";
      field.put(point, [glyph, { color: "accent", bold: true, inverse: true }]);
    }
    field.onClick((point) => {
      this.#cursor = point;
      this.#toggle();
    });
    const name = `${truncate(this.#actions.name(), 14)}${hasUnsavedChanges ? "*" : ""}`;
    const detail = `${name} · pen ${this.#pen} · brush ${this.#brush}×${this.#brush}`;
    titleBar(canvas, { title: "Editor", color: "good", detail, status: [this.#verdict()] });
  }

  #verdict(): Span {
    const { grid, start, sealedOff, hasLanes } = this.#draft.survey;
    const warning = { color: "warning", bold: true } as const;
    if (this.#remark) return [` ${this.#remark}`, warning];
    if (!start) return [" No room for the snake", { color: "danger", bold: true }];
    if (sealedOff.length > 0) return [` ${count(sealedOff.length, "cell")} sealed off`, warning];
    const isMoved = grid.mark !== undefined && grid.mark !== start.snake.at(-1);
    if (isMoved) return [" The start is moved to fit", warning];
    return hasLanes ? [" ✓ Can be filled", { color: "good" }] : [" Playable", { color: "muted" }];
  }

  #ifPlayable(action: () => void): void {
    if (this.#draft.survey.start) action();
    else this.#remark = "Clear 5 cells in a line first";
  }

  #move(direction: Direction): void {
    const { width, height } = this.#draft.survey.grid;
    const along = (back: Direction, forth: Direction): number =>
      this.#brush * (Number(direction === forth) - Number(direction === back));
    const from = this.#underBrush();
    this.#cursor = {
      x: clamp(this.#cursor.x + along("left", "right"), 0, width - 1),
      y: clamp(this.#cursor.y + along("up", "down"), 0, height - 1),
    };
    const stroke = [...from, ...this.#underBrush()];
    if (this.#pen === "draw") this.#draft.build(stroke);
    if (this.#pen === "erase") this.#draft.erase(stroke);
  }

  #toggle(): void {
    if (this.#draft.isWall(this.#cursor)) this.#draft.erase(this.#underBrush());
    else this.#draft.build(this.#underBrush());
  }

  /** Blocks are counted from just inside the border, where the levels' are. */
  #underBrush(): Point[] {
    if (this.#brush === 1) return [this.#cursor];
    const { width, height } = this.#draft.survey.grid;
    const pair = (at: number, side: number): number[] => {
      if (at === 0 || at === side - 1) return [at];
      return [at, at % 2 === 1 ? at + 1 : at - 1].filter((line) => line < side - 1);
    };
    return pair(this.#cursor.y, height).flatMap((y) =>
      pair(this.#cursor.x, width).map((x) => ({ x, y })),
    );
  }
}
