import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { tempFile } from "./support/command.ts";
import { faultsIn } from "./support/markdown.ts";

const ROOT = path.resolve(import.meta.dirname, "..");

function pagesIn(folder) {
  return fs.readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = path.join(folder, entry.name);
    if (["node_modules", "dist", ".git"].includes(entry.name)) return [];
    if (entry.isDirectory()) return pagesIn(name);
    return name.endsWith(".md") ? [name] : [];
  });
}

test.each(pagesIn("."))("%s has no broken table or link", (page) => {
  expect(faultsIn(path.join(ROOT, page))).toEqual([]);
});

test.each([
  ["| a | b |\n|---|---|\n| 1 | 2 | |", "not 2 cells"],
  ["| a | b |\n|---|---|\n| 1 |", "not 2 cells"],
  ["| a | b |\n|---|---|\n| `1|2` | 3 |", "not 2 cells"],
  ["| a | b |\n|---|---|\n\n| 1 | 2 |", "not in a table"],
  ["| a | b |\n|---|", "not in a table"],
  ["[a](missing.md)", "no such file"],
  ["- ![a](missing.svg)", "no such file"],
  ["# One\n[a](page.md#two)", "no such heading"],
  ["| a |\n|---|\n| [a](#two) |", "no such heading"],
  ["[a](two words.md)", "not a link"],
  ["[a][undefined]", "not a link"],
  ["# One\n## One", "two headings"],
])("the check finds the fault in %j", (text, fault) => {
  expect(faultsIn(tempFile("page.md", text)).join()).toContain(fault);
});
