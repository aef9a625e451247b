// Removes what belongs to a word list's file and not to any of its entries.

/** A list's layout is judged from this many characters at its start. */
export const SAMPLE_LENGTH = 4000;
const SAMPLE_ROWS = 10;

/** Comments, and the fences that come along when a list is copied from a chat. */
const COMMENT = /^[ \t]*(?:"?#|\/\/|```).*/gm;
const EXCEL_SEPARATOR_LINE = /^"?sep=."?\n/;
/** "a) ", "iv. " and the "o" that Word uses as a bullet. Numbers are dealt with by entry. */
const LETTERED_BULLET = /^[ \t]*(?:\(?(?:[a-z]|[ivx]{1,6})[.)][ \t]|o\t)(?=[ \t]*\S)/gim;

export function withoutMarkup(text: string): string {
  const list = text.replace(EXCEL_SEPARATOR_LINE, "").replace(COMMENT, "").trimStart();
  const sample = list.slice(0, SAMPLE_LENGTH);
  const json = /^[[{][\s[{]*"/.test(sample) ? stringsOfJson(list) : undefined;
  if (json !== undefined) return json;
  // A Hunspell dictionary: a count, then lines such as "apple/SM po:noun".
  if (/^\d+[ \t]*\n/.test(sample) && /\S\/\S/.test(sample)) {
    return list.replace(/[/\t].*| [a-z]{2}:.*/g, "");
  }
  return list.slice(headerLength(sample)).replace(LETTERED_BULLET, "");
}

/** Its values, one to a line. Unlike parsing the whole, this takes no more memory for nesting. */
function stringsOfJson(text: string): string | undefined {
  const keys: string[] = [];
  const values: string[] = [];
  try {
    for (const [, string = "", colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*"?)\s*(:)?/g)) {
      (colon ? keys : values).push(JSON.parse(string));
    }
  } catch {
    return undefined;
  }
  // In {"apple": 5123}, the keys are the words.
  return (values.length > 0 ? values : keys).join("\n");
}

/**
 * Finds "word,count" above "apple,5123", with any title above it. Without the column of numbers,
 * a header cannot be told from a row of words.
 */
function headerLength(sample: string): number {
  const rows = [...sample.matchAll(/.*[^\s,;].*/g)].slice(0, SAMPLE_ROWS).map((line) => ({
    cells: line[0].split(/[,;\t]/),
    end: line.index + line[0].length,
  }));
  const isNumber = (cell = ""): boolean => /^[\s"]*\p{N}[\p{N}.\s"%]*$/u.test(cell);
  const headsNumbers = ({ cells }: (typeof rows)[number], at: number): boolean => {
    const below = rows.slice(at + 1);
    const isMostlyNumbers = (label: string, column: number) =>
      /\p{L}/u.test(label) &&
      below.filter((row) => isNumber(row.cells[column])).length > below.length / 2;
    const mayBeHeader = at === 0 || cells.some((cell) => /^[\s"]*words?[\s"]*$/i.test(cell));
    return mayBeHeader && cells.length > 1 && !cells.some(isNumber) && cells.some(isMostlyNumbers);
  };
  return rows.find(headsNumbers)?.end ?? 0;
}
