// Turns the story, and what the player is doing, into the contents of each sea's panel.

import type { Seat } from "../../../engine/rules.ts";
import { Berths } from "../bots/berths.ts";
import { shipChances } from "../bots/coach.ts";
import { findWrecks } from "../bots/wrecks.ts";
import { indexOfCell } from "../rules/cells.ts";
import { HIT, hasSunk, markAt, UNTRIED } from "../rules/chart.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf, type Ship, shipTypes } from "../rules/ships.ts";
import type { Narrator } from "../wording.ts";
import { Picture } from "./picture.ts";
import type { RosterEntry } from "./roster.ts";
import type { SeaContents } from "./sea-panel.ts";
import type { Station } from "./station.ts";
import type { Story } from "./story.ts";
import type { Viewport } from "./viewport.ts";

export class Seas {
  readonly #setup: Setup;
  readonly #story: Story;
  readonly #narrator: Narrator;
  readonly #berths: Berths;
  #coaching: { readonly key: string; readonly chances: Float64Array } | undefined;

  constructor(setup: Setup, story: Story, narrator: Narrator) {
    this.#setup = setup;
    this.#berths = new Berths(setup);
    this.#story = story;
    this.#narrator = narrator;
  }

  placing({ seat, placing, ownView }: Station): SeaContents {
    const { ships, proposal, objection } = placing;
    const picture = new Picture(this.#setup, this.#story.side(seat).chart, ships);
    if (proposal) picture.paintShip(proposal, () => (objection ? "blocked" : "proposed"));
    return {
      ...this.#titles(seat),
      note: `${ships.length} of ${this.#setup.fleet.length} placed`,
      isActive: true,
      picture,
      roster: shipTypes(this.#setup.fleet).map((ship, index) => ({
        ship,
        state: index < ships.length ? "afloat" : "unplaced",
      })),
      focus: proposal ? cellsOf(proposal).reverse() : [],
      cursor: proposal,
      viewport: ownView,
      purpose: `place ${ships.length}`,
    };
  }

  /** A sea that is only looked at, with the latest shots at it pointed out. */
  watched(seat: Seat, ships: readonly Ship[] | null, viewport: Viewport): SeaContents {
    return this.#sea(seat, ships, viewport, (picture) => {
      for (const shot of this.#story.latestShots(seat)) picture.highlight(shot, "latest");
    });
  }

  /** The enemy's sea under the player's sights. */
  target({ seat, aiming, isCoached, enemyView }: Station): SeaContents {
    const { cursor, marked } = aiming;
    const { chart } = this.#story.side(opponentOf(seat));
    const contents = this.#sea(opponentOf(seat), null, enemyView, (picture) => {
      if (isCoached) picture.paintChances(chart, this.#chances(opponentOf(seat)));
      for (const cell of marked) picture.paint(cell, { kind: "marked" });
      picture.highlight(cursor, "sight");
    });
    const note = isCoached ? "% chance" : contents.note;
    return { ...contents, note, focus: [cursor], cursor, purpose: "fire" };
  }

  /** The coach's figure for the cell under the sights, if it has one. */
  chanceAtCursor({ seat, aiming, isCoached }: Station): number | undefined {
    const { chart } = this.#story.side(opponentOf(seat));
    if (!isCoached || markAt(chart, aiming.cursor) !== UNTRIED) return undefined;
    return this.#chances(opponentOf(seat))[indexOfCell(this.#setup, aiming.cursor)];
  }

  /** Where the ships are hidden, it shows the wrecks that can be worked out. */
  #sea(
    seat: Seat,
    ships: readonly Ship[] | null,
    viewport: Viewport,
    decorate: (picture: Picture) => void,
  ): SeaContents {
    const { chart, afloat } = this.#story.side(seat);
    const picture = new Picture(this.#setup, chart, ships ?? findWrecks(this.#setup, chart));
    decorate(picture);
    const { barrage } = this.#story;
    if (barrage?.target === seat) {
      const { shots, hasLanded, animation } = barrage;
      for (const shot of shots) {
        const result = hasLanded ? shot.result : undefined;
        picture.paint(shot, { kind: "shell", result, progress: animation.progress });
      }
    }
    const roster = shipTypes(this.#setup.fleet).map((ship, index): RosterEntry => {
      const placed = ships?.[index];
      const wounds = placed && cellsOf(placed).map((cell) => markAt(chart, cell) === HIT);
      return { ship, wounds, state: hasSunk(chart, ship.name) ? "sunk" : "afloat" };
    });
    return {
      ...this.#titles(seat),
      note: `${afloat.length} afloat`,
      picture,
      roster,
      viewport,
      focus: barrage?.target === seat ? barrage.shots : this.#story.latestShots(seat),
    };
  }

  #titles(seat: Seat): Pick<SeaContents, "title" | "shortTitle"> {
    const narrator = this.#narrator;
    const shortTitle = narrator.isYou(seat) ? "Yours" : narrator.name(seat);
    return { title: `${narrator.whose(seat)} fleet`, shortTitle };
  }

  #chances(seat: Seat): Float64Array {
    const { chart, afloat } = this.#story.side(seat);
    const key = `${seat} ${chart.shots.length}`;
    if (this.#coaching?.key !== key) {
      const chances = shipChances(this.#berths, { ...chart, afloat, ships: null });
      this.#coaching = { key, chances };
    }
    return this.#coaching.chances;
  }
}
