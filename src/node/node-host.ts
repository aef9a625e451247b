import path from "node:path";
import envPaths from "env-paths";
import type { Host } from "../app/host.ts";
import { openParlor, type Parlor } from "../app/parlor.ts";
import { uniqueText } from "../app/unique.ts";
import { hasTerminal } from "./capabilities.ts";
import { systemClock } from "./clock.ts";
import { beforeExit, warn } from "./exit.ts";
import { FileStorage } from "./file-storage.ts";
import { readUserFile } from "./files.ts";
import { StandardLines } from "./standard-lines.ts";
import { Terminal } from "./terminal.ts";

export interface FrontChoice {
  readonly plain?: boolean;
  readonly ascii?: boolean;
}

/** Full screen where there is a terminal and nobody asked for less; otherwise plain. */
export function openNodeParlor({ plain = false, ascii = false }: FrontChoice): Parlor {
  const lines = new StandardLines(ascii);
  if (plain || !hasTerminal()) {
    const share = (text: string): string => {
      lines.say(text);
      return "";
    };
    return openParlor(nodeHost({ notify: warn, share }), { kind: "plain", lines });
  }
  const terminal = new Terminal(ascii);
  const host = nodeHost({
    notify: (message) => terminal.notify(message),
    share(text) {
      terminal.afterwards(() => lines.say(text));
      return "This is printed again when you quit, ready to copy.";
    },
  });
  return openParlor(host, { kind: "screen", stage: terminal.stage });
}

function nodeHost(voice: Pick<Host, "notify" | "share">): Host {
  return {
    ...voice,
    clock: systemClock,
    storage: new FileStorage(process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data),
    get piped() {
      return !process.stdin.isTTY;
    },
    date: () => new Date(),
    unique: uniqueText,
    secureBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    readFile: readUserFile,
    fullName: (name) => path.resolve(name),
    async decode(bytes, encoding) {
      const { default: iconv } = await import("iconv-lite");
      const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      return iconv.encodingExists(encoding) ? iconv.decode(buffer, encoding) : undefined;
    },
    beforeExit,
    loadNetwork: async () => (await import("./network.ts")).nodeNetwork,
  };
}
