import { type Key, keyOf } from "../ui/keys.ts";

const NAMED_KEYS = [
  "enter",
  "escape",
  "tab",
  "backspace",
  "delete",
  "home",
  "end",
  "pageup",
  "pagedown",
];

/** Undefined for what is not the game's: a shortcut, or a key that an input method has taken. */
export function keyFrom(event: KeyboardEvent): Key | undefined {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (isShortcut || event.isComposing) return undefined;
  if ([...event.key].length === 1) return characterFrom(event);
  if (event.altKey) return undefined;
  const name = event.key.toLowerCase();
  if (name === "tab" && event.shiftKey) return keyOf("shift+tab");
  if (name.startsWith("arrow")) return keyOf(name.slice("arrow".length));
  return NAMED_KEYS.includes(name) ? keyOf(name) : undefined;
}

function characterFrom({ key: text, code, altKey }: KeyboardEvent): Key | undefined {
  const place = /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
  const isOtherAlphabet = /\p{L}/u.test(text) && !/\p{Script=Latin}/u.test(text);
  const key = place && isOtherAlphabet ? { name: place, text } : keyOf(text);
  if (!altKey) return place ? { ...key, place } : key;
  // AltGr on Windows and Option on a Mac count as Alt, and they type signs and accented letters.
  return /^[a-z\d]+$/.test(key.name) ? undefined : key;
}
