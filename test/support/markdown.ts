// Finds what GitHub would show broken in a Markdown file. Links to other sites are not followed.

import fs from "node:fs";
import path from "node:path";
import { slug } from "github-slugger";
import { marked } from "marked";

export function faultsIn(file) {
  const tokens = tokensIn(file);
  return [
    ...tokens.flatMap(tableFaults),
    ...tokens.flatMap((token) => linkFaults(token, file)),
    ...anchorsOf(tokens)
      .filter((anchor, index, all) => all.indexOf(anchor) < index)
      .map((anchor) => `two headings are #${anchor}`),
  ];
}

function tokensIn(file) {
  const tokens = [];
  marked.walkTokens(marked.lexer(fs.readFileSync(file, "utf8")), (token) => tokens.push(token));
  return tokens;
}

function anchorsOf(tokens) {
  const textOf = (token) => token.tokens?.map(textOf).join("") ?? token.text;
  return tokens.filter(({ type }) => type === "heading").map((heading) => slug(textOf(heading)));
}

/** A parser pads or cuts a row to fit, and takes a table with a bad head for a paragraph. */
function tableFaults({ type, raw, header }) {
  const rows = raw?.trim().split("\n") ?? [];
  if (type === "paragraph")
    return rows.filter((row) => row.startsWith("|")).map((row) => `not in a table: ${row}`);
  if (type !== "table") return [];
  const cellsIn = (row) =>
    row
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/).length;
  return rows
    .filter((row) => cellsIn(row) !== header.length)
    .map((row) => `not ${header.length} cells: ${row}`);
}

function linkFaults({ type, href, text, tokens }, file) {
  if (type === "text" && !tokens && /\]\(|\]\[/.test(text)) return [`not a link: ${text}`];
  if ((type !== "link" && type !== "image") || URL.canParse(href)) return [];
  const [name, anchor] = href.split("#").map(decodeURIComponent);
  const target = name === "" ? file : path.join(path.dirname(file), name);
  if (!fs.existsSync(target)) return [`no such file: ${href}`];
  if (anchor === undefined || !target.endsWith(".md")) return [];
  return anchorsOf(tokensIn(target)).includes(anchor) ? [] : [`no such heading: ${href}`];
}
