// Small turns of phrase for spoken play.

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ORDINAL_ENDINGS = ["th", "st", "nd", "rd"];

/** "A", "A and B", or "A, B and C". */
export function listed(items: readonly string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** "second" for 2, and "21st" for 21. */
export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  const ending = (isTeen ? undefined : ORDINAL_ENDINGS[number % 10]) ?? "th";
  return ORDINALS[number - 1] ?? `${number}${ending}`;
}

/** A screen reader would say "10×10" as a sum. */
export function sizeInWords(text: string): string {
  return text.replaceAll("×", " by ");
}
