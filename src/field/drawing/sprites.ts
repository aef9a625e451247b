// The head and the food on a map that is scaled up. Each covers a cell and the gaps all round it.

/** Rows of dots: `o` is skin, `e` an eye, `-` a hole, `*` red, `,` a leaf and `.` left as it was. */
export type Sprite = readonly string[];

export interface Sprites {
  /** Facing right. */
  readonly head: Sprite;
  readonly food: Sprite;
}

/** Takes the two pictures side by side. */
function sprites(picture: string): Sprites {
  const rows = picture.trim().split(/\n\s*/);
  const side = (index: number): Sprite => rows.map((row) => row.split(" ")[index] ?? "");
  return { head: side(0), food: side(1) };
}

const THREE = `
  ooe. ..,.
  oooo .**.
  oooo .**.
  ooe. ....`;

const FOUR = `
  .ooo. ..,..
  oo-o. .***.
  oooo* .***.
  oo-o. .***.
  .ooo. .....`;

const FIVE = `
  .ooo.. ...,..
  oo-oo. ..**..
  oooooo .****.
  oooooo .****.
  oo-oo. ..**..
  .ooo.. ......`;

const SIX = `
  .ooo... ....,..
  ooo-o.. ..*,*..
  oooooo. .*****.
  oooooo* .*****.
  oooooo. .*****.
  ooo-o.. ..***..
  .ooo... .......`;

const EIGHT = `
  ..oooo... .....,...
  .oooooo.. ....,....
  oooo--oo. ..**,**..
  oooooooo. .*******.
  ooooooo** .*******.
  oooooooo. .*******.
  oooo--oo. .*******.
  .oooooo.. ..*****..
  ..oooo... .........`;

/** By scale, which is the dots from one cell to the next. The smallest comes first. */
export const SPRITES: ReadonlyMap<number, Sprites> = new Map([
  [3, sprites(THREE)],
  [4, sprites(FOUR)],
  [5, sprites(FIVE)],
  [6, sprites(SIX)],
  [8, sprites(EIGHT)],
]);
