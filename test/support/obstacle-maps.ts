// Seeded maps of the kinds that people draw. They keep to no grid of blocks, so few have lanes.

import { type Random, seededRandom } from "../../src/engine/random.ts";
import { EMPTY, type SnakeMap, WALL } from "../../src/field/maps/grid.ts";
import { openMap } from "../../src/field/maps/maps.ts";
import type { Size } from "../../src/ui/geometry.ts";

class Sketch {
  readonly width: number;
  readonly height: number;
  readonly cells: string[][];

  constructor(size: Size) {
    this.width = size.width;
    this.height = size.height;
    this.cells = openMap(size).rows.map((row) => [...row]);
  }

  paint(x: number, y: number, width: number, height: number, symbol = WALL): void {
    for (const row of this.cells.slice(y, y + height)) row.fill(symbol, x, x + width);
  }
}

type Painter = (sketch: Sketch, random: Random) => void;

const between = (random: Random, least: number, most: number): number =>
  least + random.below(most - least + 1);

/** Calls `paint` at one random place for every `cellsEach` cells of the map. */
function scatter(
  { width, height }: Sketch,
  random: Random,
  cellsEach: number,
  paint: (x: number, y: number) => void,
): void {
  for (let left = (width * height) / cellsEach; left > 0; left--) {
    paint(random.roll(width - 2), random.roll(height - 2));
  }
}

const pillars: Painter = (sketch, random) => {
  const [across, down] = [between(random, 4, 8), between(random, 4, 6)];
  const [width, height] = [random.roll(across - 2), random.roll(down - 2)];
  const left = between(random, 2, 4);
  for (let y = between(random, 2, 4); y < sketch.height - 2; y += down) {
    for (let x = left; x < sketch.width - 2; x += across) sketch.paint(x, y, width, height);
  }
};

const rubble: Painter = (sketch, random) => {
  scatter(sketch, random, 25, (x, y) => sketch.paint(x, y, random.roll(2), random.roll(2)));
};

/** Loose walls, which leave narrow ways and dead ends where they meet. */
const fences: Painter = (sketch, random) => {
  scatter(sketch, random, 60, (x, y) => {
    if (random.below(2) === 0) sketch.paint(x, y, between(random, 4, 14), 1);
    else sketch.paint(x, y, 1, between(random, 3, 8));
  });
};

/** Each wall has a door, from one to three cells wide, into the room beyond it. */
const rooms: Painter = (sketch, random) => {
  const { width, height } = sketch;
  const [across, down] = [between(random, 9, 15), between(random, 6, 9)];
  for (let x = across; x < width - 4; x += across) sketch.paint(x, 0, 1, height);
  for (let y = down; y < height - 4; y += down) sketch.paint(0, y, width, 1);
  for (let y = 0; y < height - 4; y += down) {
    for (let x = 0; x < width - 4; x += across) {
      const [right, lower] = [x + random.roll(3), y + random.roll(3)];
      if (x > 0) sketch.paint(x, lower, 1, random.roll(3), EMPTY);
      if (y > 0) sketch.paint(right, y, random.roll(3), 1, EMPTY);
    }
  }
};

/** Boxes with one narrow door each, which trap a snake that is too long for them. */
const closets: Painter = (sketch, random) => {
  scatter(sketch, random, 300, (x, y) => {
    const [width, height] = [between(random, 4, 14), between(random, 4, 8)];
    const [left, top] = [Math.min(x, sketch.width - width), Math.min(y, sketch.height - height)];
    sketch.paint(left, top, width, height);
    sketch.paint(left + 1, top + 1, width - 2, height - 2, EMPTY);
    sketch.paint(left + random.roll(width - 2), top, 1, 1, EMPTY);
  });
};

/** Long shelves, and gaps in the border that lead round to the other side. */
const corridors: Painter = (sketch, random) => {
  const { width, height } = sketch;
  for (let y = between(random, 2, 4); y < height - 2; y += between(random, 2, 5)) {
    const x = random.roll(6);
    sketch.paint(x, y, width - x - between(random, 2, 7), 1);
    sketch.paint(between(random, 8, width - 10), y, random.below(4), 1, EMPTY);
  }
  const [y, gap] = [random.roll(height - 5), random.roll(3)];
  for (const x of [0, width - 1]) sketch.paint(x, y, 1, gap, EMPTY);
};

/** Glyphs of seven strokes, as on a calculator. */
const lettering: Painter = (sketch, random) => {
  const [wide, half, gap] = [between(random, 4, 6), between(random, 2, 3), random.roll(3)];
  for (let y = between(random, 2, 4); y + 2 * half < sketch.height - 2; y += 2 * half + 4) {
    for (let x = between(random, 3, 6); x + wide < sketch.width - 2; x += wide + gap) {
      const stroke = (left: number, top: number, width: number, height: number): void => {
        if (random.below(3) > 0) sketch.paint(left, top, width, height);
      };
      for (const top of [y, y + half, y + 2 * half]) stroke(x, top, wide, 1);
      for (const top of [y, y + half]) {
        for (const left of [x, x + wide - 1]) stroke(left, top, 1, half + 1);
      }
    }
  }
};

/** From each post of a lattice, one wall runs to the next post. */
function maze(passage: number): Painter {
  const step = passage + 1;
  return (sketch, random) => {
    for (let y = step; y < sketch.height - 2; y += step) {
      for (let x = step; x < sketch.width - 2; x += step) {
        const back = random.below(2) * step;
        if (random.below(4) === 0) sketch.paint(x, y, 1, 1);
        else if (random.below(2) === 0) sketch.paint(x - back, y, step + 1, 1);
        else sketch.paint(x, y - back, 1, step + 1);
      }
    }
  };
}

const diamonds: Painter = (sketch, random) => {
  scatter(sketch, random, 150, (x, y) => {
    const radius = Math.min(x, y, between(random, 2, 4));
    for (let down = -radius; down <= radius; down++) {
      const half = radius - Math.abs(down);
      sketch.paint(x - half, y + down, 2 * half + 1, 1);
    }
  });
};

const PAINTERS = {
  pillars,
  rubble,
  diamonds,
  fences,
  lettering,
  rooms,
  closets,
  corridors,
  "wide maze": maze(3),
  "maze of twos": maze(2),
  "narrow maze": maze(1),
};

/** One map of each kind, named after it. */
export function obstacleMaps(size: Size, seed: string): SnakeMap[] {
  return Object.entries(PAINTERS).map(([name, paint]) => {
    const sketch = new Sketch(size);
    paint(sketch, seededRandom(`${name}/${seed}`));
    return { name, rows: sketch.cells.map((row) => row.join("")) };
  });
}
