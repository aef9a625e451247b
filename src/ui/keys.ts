export interface Key {
  /**
   * A character in lower case, so that Caps Lock changes nothing, or one of: up, down, left,
   * right, enter, escape, space, tab, shift+tab, backspace, delete, home, end, pageup, pagedown,
   * and ctrl+a to ctrl+z.
   */
  readonly name: string;
  /** What the key types, if it types anything. */
  readonly text?: string;
}

export type Arrow = "up" | "down" | "left" | "right";

const ARROWS: readonly Arrow[] = ["up", "left", "down", "right"];
const LETTER_ARROWS = [
  ["w", "a", "s", "d"],
  ["k", "h", "j", "l"],
];

/** The key with this name, or the key that types this one character. */
export function keyOf(name: string): Key {
  if (name === " " || name === "space") return { name: "space", text: " " };
  return [...name].length === 1 ? { name: name.toLowerCase(), text: name } : { name };
}

/** The arrow keys alone, for where letters are input. */
export function arrowOf(key: Key): Arrow | undefined {
  return ARROWS.find((arrow) => arrow === key.name);
}

/** The arrow keys, WASD and hjkl. */
export function directionOf(key: Key): Arrow | undefined {
  return (
    arrowOf(key) ?? ARROWS.find((_, index) => LETTER_ARROWS.some((set) => set[index] === key.name))
  );
}
