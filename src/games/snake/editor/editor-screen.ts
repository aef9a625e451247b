import { drawField } from "../../../field/drawing/field.ts";
import { layOutUnderBar, SMALLEST_SCREEN } from "../../../field/drawing/layout.ts";
import type { Mark, Picture } from "../../../field/drawing/picture.ts";
import { type Canvas, lineWidth, type Span } from "../../../ui/canvas.ts";
import { drawHints, enterHint, escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import { directionOf, type Key, keyOf } from "../../../ui/keys.ts";
import {
  type Hint,
  type Scene,
  type Screen,
  STANDARD_SIZE,
  type TouchControls,
} from "../../../ui/screen.ts";
import { count, truncate } from "../../../ui/text.ts";
import { ARROW_BUTTONS, button } from "../../../ui/touch.ts";
import { helpPage } from "../../../ui/widgets/help.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { Brush } from "./brush.ts";
import type { Draft } from "./draft.ts";
import { HELP } from "./help.ts";
import { Viewport } from "./viewport.ts";

/** The title, and the margins round it and the verdict. */
const TITLE_WIDTH = 12;
const PEN_REMARKS = { up: "The pen is up", draw: "The pen draws", erase: "The pen erases" };

const TOOLS: readonly Hint[] = [
  { keys: "P", does: "pen", press: "p" },
  { keys: "B", does: "brush", press: "b" },
  { keys: "@", does: "start", press: "@" },
  { keys: "U", does: "undo", press: "u" },
  { keys: "T", does: "try", press: "t" },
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
  readonly #brush: Brush;
  readonly #viewport: Viewport;
  #remark: string | undefined;

  constructor(scene: Scene, draft: Draft, actions: EditorActions) {
    this.#scene = scene;
    this.#draft = draft;
    this.#actions = actions;
    this.#brush = new Brush(draft);
    this.#viewport = new Viewport(this.#brush, draft.survey.grid);
  }

  hints(): readonly Hint[] {
    return [
      { keys: "Space", does: "wall", press: "space" },
      ...(this.#hasToolRow ? [] : TOOLS),
      enterHint("save"),
      { keys: "R", does: "redo", press: "r" },
      HELP_HINT,
      escapeHint("exit"),
    ];
  }

  /** Undo and Redo come together, so that neither slides under a finger that is tapping the other. */
  touch(): TouchControls {
    const { pen, side } = this.#brush;
    const { hasHistory, survey } = this.#draft;
    const history = hasHistory ? [button("Undo", "u"), button("Redo", "r")] : [];
    const uses = survey.start ? [button("Try", "t"), button("Save", "enter")] : [];
    return {
      rows: [
        [...ARROW_BUTTONS, ...this.#viewport.buttons()],
        [
          button("Wall", "space"),
          button(`Pen ${pen}`, "p"),
          button(`Brush ${side}×${side}`, "b"),
          button("Start", "@"),
        ],
        [button("Exit", "escape"), button("Help", "?"), ...history, ...uses],
      ],
    };
  }

  /** Commands go first, since another layout may have one where QWERTY has a direction. */
  key(key: Key): void {
    const draft = this.#draft;
    const direction = directionOf(key);
    this.#remark = undefined;
    if (key.name === "space") this.#brush.toggle();
    else if (key.name === "p") this.#remark = PEN_REMARKS[this.#brush.changePen()];
    else if (key.name === "b") this.#brush.changeSide();
    else if (key.name === "@" || key.name === "o") draft.placeStart(this.#brush.cursor);
    else if (key.name === "u") this.#remark = draft.undo() ? undefined : "Nothing to undo";
    else if (key.name === "r") this.#remark = draft.redo() ? undefined : "Nothing to redo";
    else if (key.name === "?") void this.#scene.show(helpPage("Map editor", "good", HELP));
    else if (key.name === "escape") this.#actions.leave();
    else if (key.name === "t") this.#ifPlayable(this.#actions.tryOut);
    else if (key.name === "enter" || key.name === "ctrl+s") this.#ifPlayable(this.#actions.save);
    else if (direction) this.#viewport.moveCursor(direction);
    else this.#viewport.turnPage(key.name);
  }

  pause(): void {
    this.#actions.hidden();
  }

  draw(canvas: Canvas): void {
    const height = canvas.height - (this.#hasToolRow ? 1 : 0);
    const sheet = canvas.region({ ...canvas.bounds, height });
    const layout = layOutUnderBar(this.#draft.rows, sheet);
    drawField(sheet, layout, this.#viewport.place(layout), this.#picture());
    this.#viewport.draw(sheet, layout, () => {
      this.#remark = undefined;
    });
    this.#drawTitle(canvas);
    if (!this.#hasToolRow) return;
    const row = canvas.region({ x: 0, y: height, width: canvas.width, height: 1 });
    drawHints(row, TOOLS, (name) => this.key(keyOf(name)));
  }

  /** Where the key hints cannot hold every tool, and there are no buttons for them. */
  get #hasToolRow(): boolean {
    return !this.#scene.isTouch && this.#scene.room.width < STANDARD_SIZE.width;
  }

  #picture(): Picture {
    const { grid, start, sealedOff } = this.#draft.survey;
    const points = start?.snake.map((cell) => grid.pointOf(cell)).reverse() ?? [];
    return {
      map: this.#draft.rows,
      bodies: start ? [{ points, heading: start.heading }] : [],
      food: [],
      marks: [
        ...sealedOff.map((at): Mark => ({ kind: "sealed", at })),
        ...this.#brush.covered().map((at): Mark => ({ kind: "cursor", at })),
      ],
    };
  }

  #drawTitle(canvas: Canvas): void {
    const { pen, side } = this.#brush;
    const status = [this.#verdict()];
    const room = canvas.width - TITLE_WIDTH - lineWidth(status);
    const star = this.#draft.hasUnsavedChanges ? "*" : "";
    const name = truncate(this.#actions.name(), Math.min(14, room - star.length)) + star;
    const wordings = [`${name} · pen ${pen} · brush ${side}×${side}`, `${name} · pen ${pen}`, name];
    const detail = wordings.find((each) => lineWidth(each) <= room);
    titleBar(canvas, { title: "Editor", color: "good", detail, status });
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
}
