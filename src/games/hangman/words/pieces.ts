// Replacing takes tens of bytes for each match, which for the longest file would be gigabytes.
// So a long text is changed a piece at a time.

const PIECE_LENGTH = 65_536;

type Change = (piece: string) => string;

/** No piece ends within a line. */
export function changeLines(text: string, change: Change): string {
  return inPieces(text, change, (from) => text.indexOf("\n", from) + 1 || text.length);
}

/** No piece ends within a word, unless the word is longer than a piece. */
export function changeWords(text: string, change: Change): string {
  return inPieces(text, change, (from) => {
    const gap = text.slice(from, from + PIECE_LENGTH).search(/[\s,;、，]/);
    return from + (gap < 0 ? PIECE_LENGTH : gap);
  });
}

function inPieces(text: string, change: Change, nextBreak: (from: number) => number): string {
  if (text.length <= PIECE_LENGTH) return change(text);
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = nextBreak(start + PIECE_LENGTH);
    pieces.push(change(text.slice(start, end)));
    start = end;
  }
  return pieces.join("");
}
