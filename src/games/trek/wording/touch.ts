// The ship speaks to a typist. Under a finger, the same words must name buttons and taps.

const REWORDINGS: readonly (readonly [typed: string | RegExp, tapped: string])[] = [
  ["Type dock", "Tap Dock"],
  ["Type auto", "Tap Auto"],
  [", or type p kill", ""],
  [", or use move for a sector", ""],
  [/Name (?=another|an empty|a place)/g, "Tap "],
  [", as row,column. Tab picks one", ". Tap one"],
  [/ \(row,column, .*\)/g, ""],
  [/ Write it as: .*/g, ""],
  [" and press Enter", ""],
  ["answer y ", "answer `Yes` "],
  [" (y/n)", ""],
  ["Press any key", "Tap `Take the helm`"],
  // The order as it would be typed.
  [/ \([wtpi] [\d ]+\)/g, ""],
  [/^[wtpi] [\d ]+\. /g, ""],
];

export function inTouchWords(text: string): string {
  return REWORDINGS.reduce((words, [typed, tapped]) => words.replaceAll(typed, tapped), text);
}

/** The taps that give an order, as the start of a sentence. */
export function tapsFor(order: string): string {
  const [verb, first, second] = order.split(" ");
  const isPlace = first?.includes(",");
  switch (verb) {
    case "s":
      return "Tap `Short scan`";
    case "l":
      return "Tap `Long scan`";
    case "dock":
      return "Tap `Dock` and then `Go`";
    case "j":
      return `Tap quadrant \`${first}\` and then \`Go\``;
    case "m":
      return `Tap sector \`${first}\` and then \`Go\``;
    case "w":
      return `Tap \`Warp\`, give course ${first} and distance ${second}`;
    case "t":
      return isPlace
        ? `Tap sector \`${first}\` and then \`Fire\``
        : `Tap \`Torpedo\`, then \`Course\`, and give ${first}`;
    default:
      return first ? `Tap \`Phasers\` and give ${first}` : "Tap `Phasers` and then `Fire`";
  }
}
