export interface Key {
  /**
   * A character in lower case, so that Caps Lock changes nothing, or one of: up, down, left,
   * right, enter, escape, space, tab, shift+tab, backspace, delete, home, end, pageup, pagedown,
   * and ctrl+a to ctrl+z. A Cyrillic or Greek letter is named for the Latin one on its key.
   */
  readonly name: string;
  /** What the key types, if it types anything. */
  readonly text?: string;
  /** Where the host knows it: the letter at this place on a QWERTY keyboard. */
  readonly place?: string;
}

export type Arrow = "up" | "down" | "left" | "right";

const ARROWS: readonly Arrow[] = ["up", "left", "down", "right"];
const OTHER_ARROWS = [
  ["w", "a", "s", "d"],
  ["k", "h", "j", "l"],
  ["8", "4", "2", "6"],
];

const LATIN_KEYS = "qwertyuiopasdfghjklzxcvbnm";
/** The same keys on the Russian, Ukrainian and Greek layouts. */
const OTHER_LAYOUTS = [
  "йцукенгшщзфывапролдячсмить",
  "йцукенгшщзфівапролдячсмить",
  "?ςερτυθιοπασδφγηξκλζχψωβνμ",
];

function latinName(letter: string): string {
  const layout = letter > "~" ? OTHER_LAYOUTS.find((keys) => keys.includes(letter)) : undefined;
  return layout ? LATIN_KEYS.charAt(layout.indexOf(letter)) : letter;
}

/** The key with this name, or the key that types this one character. */
export function keyOf(name: string): Key {
  if (name === " " || name === "space") return { name: "space", text: " " };
  return [...name].length === 1 ? { name: latinName(name.toLowerCase()), text: name } : { name };
}

/** The arrow keys alone, for where letters are input. */
export function arrowOf(key: Key): Arrow | undefined {
  return ARROWS.find((arrow) => arrow === key.name);
}

/**
 * The arrow keys, WASD, hjkl and the keypad. On some layouts a letter among the screen's `commands`
 * sits at one of those places, and then it does not steer.
 */
export function directionOf(key: Key, commands: readonly string[] = []): Arrow | undefined {
  if (commands.includes(key.name)) return undefined;
  const name = key.place ?? key.name;
  return arrowOf(key) ?? ARROWS.find((_, index) => OTHER_ARROWS.some((set) => set[index] === name));
}
