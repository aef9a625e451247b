// Names and chat, which everyone sees and nobody can be trusted to keep plain.

import { MAX_NAME_LENGTH } from "../../limits.ts";
import { Refusal } from "../refusal.ts";

/** What is shown for someone whom the operator has removed. */
export const STRUCK_NAME = "(removed)";

const CONTROLS = /[\p{Cc}\p{Cs}]/gu;
const INVISIBLES = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
/** The blank of Braille is no space to Unicode, but it is to the eye. */
const SPACES = /[\s\u2800]+/g;
/** No writing needs more, and a tower of them spills over the lines above. */
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** Under each Latin letter, what passes for it in upper or lower case. */
const LOOK_ALIKES = {
  a: "аαɑ",
  b: "вβь",
  c: "сϲς",
  d: "ԁ",
  e: "еε",
  g: "ɡ",
  h: "нһη",
  j: "јϳ",
  k: "кκ",
  l: "i1|ıіӏιǀ",
  m: "мμ",
  n: "ν",
  o: "0оοօ",
  p: "рρ",
  q: "ԛ",
  s: "ѕ",
  t: "тτ",
  w: "ԝ",
  x: "хχ",
  y: "уүυ",
  z: "ζ",
};

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) =>
    [...others].map((other) => [other, latin] as const),
  ),
);

/** One line with nothing in it that could command a terminal, hide, or turn other text around. */
export function plainText(text: string): string {
  return text
    .replace(CONTROLS, (control) => (/\s/.test(control) ? " " : "\ufffd"))
    .replace(INVISIBLES, "")
    .replace(SPACES, " ")
    .replace(STACKED_MARKS, "$1")
    .trim();
}

/** The name as others will see it. Throws a `Refusal` if it cannot be one. */
export function tidyName(typed: string): string {
  const name = plainText(plainText(typed).normalize("NFC"));
  if (name.includes("\ufffd")) throw new Refusal("name", "A name cannot hold control characters.");
  if (!/[\p{L}\p{N}\p{S}]/u.test(name)) {
    throw new Refusal("name", "A name needs a letter, a digit or a symbol.");
  }
  if ([...name].length > MAX_NAME_LENGTH) {
    throw new Refusal("name", `A name has 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  if (foldedName(name) === "you") {
    throw new Refusal("name", `Every screen calls its own player "You". Choose another name.`);
  }
  if (foldedName(name) === foldedName(STRUCK_NAME)) {
    throw new Refusal("name", "That is not a name. Choose another.");
  }
  return name;
}

/** The same for names that could be mistaken for each other. */
export function foldedName(name: string): string {
  const bare = plainText(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f\s]/g, "");
  return Array.from(bare, (char) => LATIN.get(char) ?? char).join("");
}
