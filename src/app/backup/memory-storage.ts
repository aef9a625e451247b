import type { Storage } from "../ports.ts";

/** A data folder in a map, so that a backup can be read by the code that reads the real one. */
export function memoryStorage(stored: Map<string, string>): Storage {
  return {
    list: (folder) =>
      [...stored.keys()]
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1)),
    read: (path) => stored.get(path),
    write: (path, text) => stored.set(path, text),
    appendLine: (path, line) => stored.set(path, `${stored.get(path) ?? ""}${line}\n`),
    *readLines(path) {
      for (const [line] of (stored.get(path) ?? "").matchAll(/[^\n]*\n|[^\n]+/g)) {
        yield line.trimEnd();
      }
    },
    rename(from, to) {
      const text = stored.get(from);
      return text !== undefined && stored.set(to, text).delete(from);
    },
    remove: (path) => stored.delete(path),
    locate: (path) => path,
  };
}
