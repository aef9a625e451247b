// Work that has not been saved is kept among the maps, as unsaved-1, unsaved-2 and so on.

import { orProblem, type Problem } from "../../../engine/problem.ts";
import { MAP_SUFFIX, savedMapNames, saveMap } from "../../../field/find-map.ts";
import type { Rows, SnakeMap } from "../../../field/maps/grid.ts";
import { MAX_SIDE } from "../../../field/maps/limits.ts";
import type { GameFolder } from "../../../kit/services.ts";

export function isUnsavedName(name: string): boolean {
  return /^unsaved-\d[\d-]*$/.test(name);
}

/** Reads a copy as it was written. Unlike a map to play, it may have no room for the snake yet. */
export function openUnsaved(name: string, folder: GameFolder): SnakeMap | undefined {
  const text = isUnsavedName(name) ? folder.read(name + MAP_SUFFIX) : undefined;
  const rows = text?.trimEnd().split("\n") ?? [];
  const width = rows[0]?.length ?? 0;
  const isPicture = rows.every((row) => row.length === width && /^[#.@]+$/.test(row));
  const fits = width > 0 && Math.max(width, rows.length) <= MAX_SIDE;
  return isPicture && fits ? { name, rows } : undefined;
}

/** The one copy that an editor keeps, however often it is written. */
export class UnsavedCopy {
  readonly #folder: GameFolder;
  /** The copy that the editor was opened on, which it then keeps up to date. */
  #opened: SnakeMap | undefined;
  #kept: SnakeMap | undefined;

  constructor(folder: GameFolder, opened: SnakeMap | undefined) {
    this.#folder = folder;
    this.#opened = opened;
    this.#kept = opened;
  }

  /** Returns where the copy is, or why there is none. */
  keep(rows: Rows): string | Problem {
    const name = this.#kept?.name ?? this.#freeName();
    return orProblem(() => {
      const place = saveMap(this.#folder, name, rows);
      this.#kept = { name, rows };
      return place;
    });
  }

  /** Leaves things as the editor found them, for changes that are undone or not wanted. */
  revert(): void {
    if (!this.#opened) this.remove();
    else if (this.#kept?.rows !== this.#opened.rows) this.keep(this.#opened.rows);
  }

  remove(): void {
    if (this.#kept) this.#folder.remove(this.#kept.name + MAP_SUFFIX);
    this.#opened = undefined;
    this.#kept = undefined;
  }

  #freeName(): string {
    const taken = savedMapNames(this.#folder);
    let number = 1;
    while (taken.includes(`unsaved-${number}`)) number++;
    return `unsaved-${number}`;
  }
}
