import readline from "node:readline";
import { type Key, keyOf } from "../../ui/keys.ts";

const ESCAPE = "\x1b";
// Long enough for an arrow's bytes to arrive together, too short to notice after Esc alone.
const ESCAPE_TIMEOUT_MS = 30;

const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
};
const NAMED_KEYS = ["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete"];

export function listenToKeys(input: NodeJS.ReadableStream, pressed: (key: Key) => void): void {
  // Only an interface can carry the timeout; closed at once, it reads nothing itself.
  const options = readline.createInterface({ input, escapeCodeTimeout: ESCAPE_TIMEOUT_MS });
  options.close();
  readline.emitKeypressEvents(input, options);
  let previous: string | undefined;
  input.on("keypress", (_text: string | undefined, keypress: readline.Key) => {
    const endsPastedLine = previous === "\r" && keypress.sequence === "\n";
    previous = keypress.sequence;
    if (!endsPastedLine) keysOf(keypress).forEach(pressed);
  });
  input.resume();
}

/** readline takes Esc and a quick second key for one key with Meta, so they are parted again. */
function keysOf({ sequence = "", name = "", shift }: readline.Key): Key[] {
  let rest = sequence;
  while (rest.startsWith(ESCAPE)) rest = rest.slice(1);
  const escapes = Array<Key>(sequence.length - rest.length).fill(keyOf("escape"));
  if (rest === "") return escapes;
  if ([...rest].length === 1) return [...escapes, ...keysOfCharacter(rest)];

  const before = escapes.slice(1);
  if (name === "tab" && shift) return [...before, keyOf("shift+tab")];
  return NAMED_KEYS.includes(name) ? [...before, keyOf(name)] : before;
}

function keysOfCharacter(char: string): Key[] {
  const code = char.charCodeAt(0);
  const named = CONTROL_KEYS[char];
  if (named) return [keyOf(named)];
  if (code >= 1 && code <= 26) return [keyOf(`ctrl+${String.fromCharCode(code + 0x60)}`)];
  return code < 0x20 ? [] : [keyOf(char)];
}
