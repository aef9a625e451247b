// The browser version's files, served or copied.

import fs from "node:fs";
import http from "node:http";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { Problem } from "../engine/problem.ts";
import { makeFolder } from "./file-storage.ts";
import { listenProblem, reachableAddresses } from "./network.ts";
import { explain } from "./system-error.ts";

const SITE = path.join(import.meta.dirname, "..", "web");
const INDEX = "index.html";
const OUR_MARK = '<meta name="generator" content="Parlor">';
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

interface Page {
  readonly type: string;
  readonly plain: Buffer;
  /** Made when it is first asked for, on another thread. */
  zipped?: Promise<Buffer>;
}

interface Site {
  readonly answer: http.RequestListener;
  /** The size of the file that a URL asks for, before it is zipped, or 0 if there is none. */
  bytesAt(url: string): number;
}

/** Relative to the site's folder. */
function siteFiles(): string[] {
  const names = fs.readdirSync(SITE, { recursive: true, encoding: "utf8" });
  return names.filter((name) => fs.statSync(path.join(SITE, name)).isFile());
}

/** Reads the site, and gives what answers for it. `head` is added to that of its page. */
export function openSite(head = ""): Site {
  // A request is only ever a key of this map, so no path can lead outside the site.
  const pages = new Map<string, Page>();
  for (const name of siteFiles()) {
    const file = fs.readFileSync(path.join(SITE, name));
    const plain =
      name === INDEX ? Buffer.from(file.toString().replace(OUR_MARK, OUR_MARK + head)) : file;
    const type = `${TYPES[path.extname(name)] ?? "text/plain"}; charset=utf-8`;
    pages.set(`/${name.replaceAll(path.sep, "/")}`, { type, plain });
  }
  return {
    answer: (request, response) => void answer(pages, request, response),
    bytesAt: (url) => pageAt(pages, url)?.plain.length ?? 0,
  };
}

/** Runs until the program is ended. */
export function serveSite(port: number, bind: string): Promise<never> {
  return new Promise((_resolve, reject) => {
    const server = http.createServer(openSite().answer);
    server.on("error", (error) => reject(listenProblem(error, port, bind)));
    server.listen(port, bind, () => {
      const bound = server.address();
      if (bound === null || typeof bound === "string") return;
      const links = reachableAddresses(bound.address, networkInterfaces()).map(
        (address) =>
          `  http://${address.includes(":") ? `[${address}]` : address}:${bound.port}/\n`,
      );
      process.stdout.write(`Open Parlor in a browser at:\n${links.join("")}Ctrl-C stops it.\n`);
    });
  });
}

async function answer(
  pages: ReadonlyMap<string, Page>,
  { method, url = "/", headers }: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  const page = pageAt(pages, url);
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
  } else if (!page) {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  } else {
    const zips = /\bgzip\b/.test(String(headers["accept-encoding"]));
    const body = zips ? await zipped(page) : page.plain;
    response.writeHead(200, {
      "Content-Type": page.type,
      "Content-Length": body.length,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      Vary: "Accept-Encoding",
      ...(zips && { "Content-Encoding": "gzip" }),
    });
    response.end(body);
  }
}

function pageAt(pages: ReadonlyMap<string, Page>, url: string): Page | undefined {
  const [location = "/"] = url.split("?");
  return pages.get(location === "/" ? `/${INDEX}` : location);
}

function zipped(page: Page): Promise<Buffer> {
  page.zipped ??= promisify(gzip)(page.plain);
  return page.zipped;
}

/** Replaces an earlier export, but never anyone else's files. */
export function exportSite(folder: string): void {
  const names = siteFiles();
  const index = path.join(folder, INDEX);
  try {
    const isOurs = fs.existsSync(index) && fs.readFileSync(index, "utf8").includes(OUR_MARK);
    const taken = isOurs ? undefined : names.find((name) => fs.existsSync(path.join(folder, name)));
    if (taken) throw new Error(`it has a file of its own called ${taken}. Choose an empty folder`);
    for (const name of names) {
      makeFolder(path.dirname(path.join(folder, name)));
      fs.copyFileSync(path.join(SITE, name), path.join(folder, name));
    }
  } catch (error) {
    throw new Problem(`Cannot export to ${folder}: ${explain(error)}.`);
  }
  const next = "Put it on any static web host, or open its index.html.";
  process.stdout.write(`Wrote the site to ${folder}. ${next}\n`);
}
