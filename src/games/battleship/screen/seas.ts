// Turns the story, and what the player is doing, into the contents of each sea's panel.

import type { Seat } from "../../../engine/rules.ts";
import { Berths } from "../bots/berths.ts";
import { shipChances } from "../bots/coach.ts";
import { findWrecks } from "../bots/wrecks.ts";
import { everyCell, sameCell } from "../rules/cells.ts";
import { HIT, hasSunk, markAt, UNTRIED } from "../rules/chart.ts";
import { opponentOf } from "../rules/rules.ts";
import type { Setup } from "../rules/setup.ts";
import { cellsOf, type Ship, shipTypes } from "../rules/ships.ts";
import type { Narrator } from "../wording.ts";
import type { Aiming } from "./aiming.ts";
import { barrageLook, bracketed, chanceLook, GLYPHS, plainLook } from "./looks.ts";
import { Picture } from "./picture.ts";
import type { RosterEntry, SeaContents } from "./sea-panel.ts";
import type { Station } from "./station.ts";
import type { Story } from "./story.ts";

const SIGHT = { color: "accent", bold: true } as const;
const MARKER = { color: "warning", bold: true } as const;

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

  placing({ seat, placing }: Station, ascii: boolean): SeaContents {
    const { ships, proposal, objection } = placing;
    const picture = new Picture(this.#setup, this.#story.side(seat).chart, ships, ascii);
    if (proposal) picture.paintShip(proposal, () => (objection ? "blocked" : "proposed"));
    return {
      title: `${this.#narrator.whose(seat)} fleet`,
      note: `${ships.length} of ${this.#setup.fleet.length} placed`,
      isActive: true,
      picture,
      roster: shipTypes(this.#setup.fleet).map((ship, index) => ({
        ship,
        state: index < ships.length ? "afloat" : "unplaced",
      })),
      focus: proposal ? cellsOf(proposal).reverse() : [],
      cursor: proposal,
    };
  }

  /** A sea that is only looked at, with the latest shots at it pointed out. */
  watched(seat: Seat, ships: readonly Ship[] | null, ascii: boolean): SeaContents {
    return this.#sea(seat, ships, ascii, (picture) => {
      for (const shot of this.#story.latestShots(seat)) {
        picture.paint(shot, bracketed(picture.at(shot), "›", "‹", MARKER));
      }
    });
  }

  /** The enemy's sea under the player's sights. */
  target({ seat, aiming, isCoached }: Station, ascii: boolean): SeaContents {
    const { cursor, marked } = aiming;
    const contents = this.#sea(opponentOf(seat), null, ascii, (picture) => {
      for (const cell of marked) picture.paint(cell, plainLook(GLYPHS.marked, MARKER));
      picture.paint(cursor, bracketed(picture.at(cursor), "[", "]", SIGHT));
      if (isCoached) this.#paintChances(picture, opponentOf(seat), aiming);
    });
    const note = isCoached ? "% chance" : contents.note;
    return { ...contents, note, focus: [cursor], cursor };
  }

  /** Where the ships are hidden, it shows the wrecks that can be worked out. */
  #sea(
    seat: Seat,
    ships: readonly Ship[] | null,
    ascii: boolean,
    decorate: (picture: Picture) => void,
  ): SeaContents {
    const { chart, afloat } = this.#story.side(seat);
    const picture = new Picture(this.#setup, chart, ships ?? findWrecks(this.#setup, chart), ascii);
    decorate(picture);
    const { barrage } = this.#story;
    if (barrage?.target === seat) {
      const { shots, hasLanded, animation } = barrage;
      for (const shot of shots) {
        picture.paint(shot, barrageLook(hasLanded ? shot.result : undefined, animation.progress));
      }
    }
    const roster = shipTypes(this.#setup.fleet).map((ship, index): RosterEntry => {
      const placed = ships?.[index];
      const wounds = placed && cellsOf(placed).map((cell) => markAt(chart, cell) === HIT);
      return { ship, wounds, state: hasSunk(chart, ship.name) ? "sunk" : "afloat" };
    });
    return {
      title: `${this.#narrator.whose(seat)} fleet`,
      note: `${afloat.length} afloat`,
      picture,
      roster,
      focus: barrage?.target === seat ? barrage.shots : this.#story.latestShots(seat),
    };
  }

  #paintChances(picture: Picture, seat: Seat, { cursor, marked }: Aiming): void {
    const { chart, afloat } = this.#story.side(seat);
    const key = `${seat} ${chart.shots.length}`;
    if (this.#coaching?.key !== key) {
      this.#coaching = {
        key,
        chances: shipChances(this.#berths, { ...chart, afloat, ships: null }),
      };
    }
    const { chances } = this.#coaching;
    const best = Math.max(...chances);
    for (const [index, cell] of everyCell(this.#setup).entries()) {
      if (markAt(chart, cell) !== UNTRIED || marked.some((it) => sameCell(it, cell))) continue;
      picture.paint(cell, chanceLook(chances[index] ?? 0, best, sameCell(cell, cursor)));
    }
  }
}
