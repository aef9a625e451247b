// Steps through a finished game's shots, with the sea and the odds as they were before each.

import type { Table } from "../../../engine/table.ts";
import type { Canvas } from "../../../ui/canvas.ts";
import { clamp, type Size } from "../../../ui/geometry.ts";
import { escapeHint, HELP_HINT } from "../../../ui/hints.ts";
import { directionOf, type Key } from "../../../ui/keys.ts";
import { shapeOf } from "../../../ui/layout.ts";
import type { Hint, OpenScreen, Scene, Screen, TouchControls } from "../../../ui/screen.ts";
import { button } from "../../../ui/touch.ts";
import { choose } from "../../../ui/widgets/dialogs.ts";
import { helpPage } from "../../../ui/widgets/help.ts";
import { titleBar } from "../../../ui/widgets/title-bar.ts";
import { findWrecks } from "../bots/wrecks.ts";
import { type Cell, sameCell } from "../rules/cells.ts";
import { hasSunk } from "../rules/chart.ts";
import { describeSetup } from "../rules/setup.ts";
import { shipTypes } from "../rules/ships.ts";
import type { Battleship } from "../rules/types.ts";
import { Picture } from "../screen/picture.ts";
import { drawSea, type SeaContents } from "../screen/sea-panel.ts";
import { workInSlices } from "../screen/slices.ts";
import { Viewport } from "../screen/viewport.ts";
import { Narrator } from "../wording.ts";
import { REVIEW_HELP } from "./help.ts";
import { layOutReview, type ReviewLayout } from "./layout.ts";
import { drawNotes } from "./notes.ts";
import { type Review, type ReviewedShot, reviewsOf } from "./review.ts";

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  space: 1,
  enter: 1,
  up: -10,
  down: 10,
  home: Number.NEGATIVE_INFINITY,
  end: Number.POSITIVE_INFINITY,
};
/** Never taken for arrows, as a 2 would be. */
const COMMANDS = ["1", "2", "3", "b", "q"];
const RANK_LABELS = ["Worst", "2nd", "3rd"];
const ARROW_WIDTH = 3;

/** How far one player's review has been read. */
interface Place {
  readonly review: Review;
  index: number;
}

export function reviewScreen(table: Table<Battleship>): OpenScreen<unknown> {
  const [place, other] = reviewsOf(table).map((review) => ({ review, index: 0 }));
  if (!place) return choose({ title: "Review", message: "No shot was fired." }, ["Back"]);
  const narrator = new Narrator(table.players);
  return (scene, close) => new ReviewScreen(scene, () => close(undefined), narrator, place, other);
}

class ReviewScreen implements Screen {
  readonly #scene: Scene;
  readonly #close: () => void;
  readonly #narrator: Narrator;
  readonly #viewport = new Viewport();
  #place: Place;
  #other: Place | undefined;
  /** On a sea that scrolls, the best cell may be far from the shot. */
  #looksAtBest = false;

  constructor(scene: Scene, close: () => void, narrator: Narrator, place: Place, other?: Place) {
    this.#scene = scene;
    this.#close = close;
    this.#narrator = narrator;
    this.#place = place;
    this.#other = other;
    workInSlices(scene, () => this.#place.review.weighNext() || !!this.#other?.review.weighNext());
  }

  size(room: Size): Size {
    return layOutReview(this.#place.review.setup, room).size;
  }

  draw(canvas: Canvas): void {
    const { review, index } = this.#place;
    const { sea, notes } = this.#layout;
    const shown = review.at(index);
    this.#drawTitle(canvas);
    drawSea(canvas, sea, this.#seaBefore(shown));
    drawNotes(canvas.region(notes), { review, shown, goTo: (to) => this.#goTo(to) });
    canvas.onScroll(notes, ({ y }) => this.#goTo(this.#place.index + Math.sign(y)));
  }

  key(key: Key): void {
    const name = directionOf(key, COMMANDS) ?? key.name;
    const step = STEPS[name];
    const costly = this.#costliest.find((_, rank) => name === String(rank + 1));
    this.#viewport.release();
    if (step) this.#goTo(this.#place.index + step);
    else if (costly) this.#goTo(costly.index);
    else if (name === "b") this.#looksAtBest = !this.#looksAtBest;
    else if (name === "tab" && this.#other) [this.#place, this.#other] = [this.#other, this.#place];
    else if (name === "?") void this.#scene.show(helpPage("The review", "info", REVIEW_HELP));
    else if (name === "escape" || name === "q") this.#close();
  }

  hints(): Hint[] {
    const ranks = this.#costliest.map((_, rank) => rank + 1).join(" ");
    const look = this.#looksAtBest ? "the shot" : "best cell";
    const side = shapeOf(this.#scene.room) === "narrow" ? "other" : "other side";
    return [
      { keys: "←→", does: "step" },
      ...(this.#other ? [{ keys: "Tab", does: side, press: "tab" }] : []),
      ...(ranks ? [{ keys: ranks, does: "costliest" }] : []),
      ...(this.#layout.showsWholeSea ? [] : [{ keys: "B", does: look, press: "b" }]),
      HELP_HINT,
      escapeHint("back"),
    ];
  }

  touch(): TouchControls {
    const ranks = RANK_LABELS.slice(0, this.#costliest.length);
    const look = button(this.#looksAtBest ? "The shot" : "Best cell", "b");
    return {
      rows: [
        [
          button("←", "left"),
          ...ranks.map((label, rank) => button(label, String(rank + 1))),
          button("→", "right"),
        ],
        [
          button("Back", "escape"),
          button("Help", "?"),
          ...(this.#layout.showsWholeSea ? [] : [look]),
          ...(this.#other ? [button("Other side", "tab")] : []),
        ],
      ],
    };
  }

  get #layout(): ReviewLayout {
    return layOutReview(this.#place.review.setup, this.#scene.room);
  }

  /** None until every shot has been weighed. */
  get #costliest(): ReviewedShot[] {
    const { review } = this.#place;
    return review.progress < 1 ? [] : review.costliest();
  }

  #goTo(index: number): void {
    this.#place.index = clamp(index, 0, this.#place.review.shots.length - 1);
    this.#looksAtBest = false;
    this.#viewport.release();
  }

  /** The counter keeps its width, so that its arrows hold still under a pointer. */
  #drawTitle(canvas: Canvas): void {
    const { review, index } = this.#place;
    const total = String(review.shots.length);
    const counter = `Shot ${String(index + 1).padStart(total.length)} of ${total}`;
    const arrow = (text: string) => [text, { color: "accent", bold: true }] as const;
    const status = [arrow(" ◄ "), [counter, { bold: true }] as const, arrow(" ► ")];
    titleBar(canvas, {
      title: "Review",
      color: "info",
      detail: describeSetup(review.setup),
      status,
    });
    const next = { x: canvas.width - 1 - ARROW_WIDTH, y: 0, width: ARROW_WIDTH, height: 1 };
    const back = { ...next, x: next.x - counter.length - ARROW_WIDTH };
    canvas.hotspot(back, () => this.#goTo(this.#place.index - 1), "back");
    canvas.hotspot(next, () => this.#goTo(this.#place.index + 1), "next");
  }

  #seaBefore(shot: ReviewedShot): SeaContents {
    const { setup, seat, shots } = this.#place.review;
    const { turn, better = shot } = shot;
    const picture = new Picture(setup, turn.sea, findWrecks(setup, turn.sea));
    picture.paintChances(turn.sea, turn.chances);
    for (const other of turn.shots) {
      if (!sameCell(other, shot)) picture.paint(other, { kind: "marked" });
    }
    picture.highlight(shot, "sight");
    const title = `${this.#narrator.whose(seat)} shots`;
    return {
      title,
      shortTitle: title,
      note: "% chance",
      isActive: true,
      picture,
      roster: shipTypes(setup.fleet).map((ship) => ({
        ship,
        state: hasSunk(turn.sea, ship.name) ? "sunk" : "afloat",
      })),
      viewport: this.#viewport,
      focus: this.#looksAtBest ? [shot, better] : [better, shot],
      cursor: this.#looksAtBest ? better : shot,
      click: (cell: Cell) => {
        const index = shots.findIndex((each) => sameCell(each, cell));
        if (index >= 0) this.#place.index = index;
      },
    };
  }
}
