/**
 * A name under which `text` replaces nothing: `name`, or else the first of NAME-2.EXT, NAME-3.EXT
 * and so on that is free or holds the same text already.
 */
export function freeName(
  name: string,
  text: string,
  read: (name: string) => string | undefined,
): string {
  const stem = stemOf(name);
  let candidate = name;
  for (let number = 2; (read(candidate) ?? text) !== text; number++) {
    candidate = `${stem}-${number}${name.slice(stem.length)}`;
  }
  return candidate;
}

/** A file's name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/\.\w+$/, "") || name;
}
