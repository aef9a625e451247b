// Each key has a data folder of its own. A guest has one for as long as they stay.

import { createHash, randomUUID } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { storeFolders } from "../../data-folder.ts";
import { clearLeftovers } from "../../leftovers.ts";
import { unlessMissing } from "../../system-error.ts";
import { MAX_PLAYER_FOLDERS } from "./limits.ts";

export interface VisitorFolder {
  readonly path: string;
  /** Why it will not outlast the visit, if it will not. */
  readonly whyNotKept: string | undefined;
  /** For when nothing writes to it any more. */
  release(): Promise<void>;
}

export class VisitorFolders {
  readonly #players: string;
  readonly #guests: string;

  constructor(root: string) {
    this.#players = join(root, "players");
    this.#guests = join(root, "guests");
    // What a killed server left.
    rmSync(this.#guests, { recursive: true, force: true });
    for (const name of this.#playerNames()) {
      for (const folder of storeFolders(join(this.#players, name))) clearLeftovers(folder);
    }
  }

  of(key: string | undefined): VisitorFolder {
    if (key === undefined) {
      return this.#forNow("You are a guest. To keep your games, run ssh-keygen once.");
    }
    // A fingerprint has slashes, and needs a file system that tells capitals apart.
    const path = join(this.#players, createHash("sha256").update(key).digest("hex").slice(0, 32));
    if (!existsSync(path) && this.#playerNames().length >= MAX_PLAYER_FOLDERS) {
      return this.#forNow(
        "This server can keep no more players' games, so yours last until you leave.",
      );
    }
    return { path, whyNotKept: undefined, release: async () => {} };
  }

  #playerNames(): string[] {
    return unlessMissing(() => readdirSync(this.#players)) ?? [];
  }

  #forNow(whyNotKept: string): VisitorFolder {
    const path = join(this.#guests, randomUUID());
    const release = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 3 });
    return { path, whyNotKept, release };
  }
}
