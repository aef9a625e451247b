// A visit is one player's stay: a terminal, a store of their own, and an end. Any number can share
// a process, and each can reach only what it was lent.

import { Problem } from "../engine/problem.ts";
import type { Game, Playable } from "../kit/game.ts";
import type { Settings } from "../kit/settings.ts";
import type { Terminal } from "../kit/terminal.ts";
import type { Network } from "../net/connection.ts";
import type { Door } from "../net/room/wire.ts";
import type { Lifetime } from "../ui/lifetime.ts";
import {
  type Files,
  type Link,
  type Machine,
  MissingFile,
  type OpenBot,
  type Persistence,
  type Storage,
} from "./ports.ts";
import { DataFolder } from "./store/data-folder.ts";
import { Saves } from "./store/saves.ts";
import { Scores } from "./store/scores.ts";

/** What a host supplies to begin a visit. */
export interface VisitOptions {
  readonly machine: Machine;
  readonly lifetime: Lifetime;
  readonly terminal: Terminal;
  readonly storage: Storage;
  /** Whether moves come from a script instead of a person. */
  readonly piped: boolean;
  notify(message: string): void;
  /** Puts text where the player can copy it, and returns a sentence that says where. */
  share(text: string): string;
  /** Puts text on the clipboard, as a key or a tap has just asked. Returns a sentence about it. */
  copy?(text: string): string;
  /** Where leaving wipes the screen: prints text again once that is done. */
  keepInSight?(text: string): void;
  readonly files?: Files;
  loadNetwork?(): Promise<Network>;
  /** The way into a room, where the visit came by one. */
  readonly door?: Door;
  /** Whether the player is at another machine, with no command line of Parlor's. */
  readonly isRemote?: boolean;
  /** Where visits share a process: runs one of the launcher's pages where it can slow nobody. */
  openApart?(page: string): Promise<void>;
  /** Lent only to whoever ran the command, since a program runs with their rights. */
  readonly openBot?: OpenBot;
  /** Where a game has an address: the one that opens it with these settings. */
  linkTo?(game: Playable, settings: Settings): Promise<Link>;
  linkToDaily?(game: Game): string | undefined;
  /** Where storage may be erased without the player's say. */
  readonly persistence?: Persistence;
}

export interface Visit extends VisitOptions {
  readonly files: Files;
  /** Without them, nothing that needs a file is offered. */
  readonly hasFiles: boolean;
  readonly data: DataFolder;
  readonly saves: Saves;
  readonly scores: Scores;
  /** Tells the player of a `Problem` and carries on. Any other error is thrown again. */
  mention(error: unknown): undefined;
}

const NO_FILES: Files = {
  async read(name) {
    throw new Problem(`Cannot read ${name}: files cannot be opened from here.`);
  },
};

export function openVisit(options: VisitOptions): Visit {
  const data = new DataFolder(options.storage, options.notify);
  const isSpoken = options.terminal.kind === "plain" && options.terminal.spoken;
  return {
    ...options,
    share: (text) => options.share(isSpoken ? withoutPictures(text) : text),
    files: options.files ? withRemembered(options.files, data) : NO_FILES,
    hasFiles: options.files !== undefined,
    data,
    saves: new Saves(data, options.machine),
    scores: new Scores(data),
    mention(error) {
      if (!(error instanceof Problem)) throw error;
      options.notify(error.message);
    },
  };
}

/** A screen reader would spell out a line of marks one by one. */
function withoutPictures(text: string): string {
  return text
    .split("\n")
    .filter((line) => /[a-z\d]/i.test(line))
    .join("\n");
}

/** A name that the host cannot find may be that of a file which the data folder remembers. */
function withRemembered(files: Files, data: DataFolder): Files {
  const remembered = new Set<string>();
  return {
    ...files,
    fullName: (name) => (remembered.has(name) ? name : (files.fullName?.(name) ?? name)),
    async read(name, maxBytes) {
      remembered.delete(name);
      try {
        return await files.read(name, maxBytes);
      } catch (error) {
        if (!(error instanceof MissingFile)) throw error;
        const { recallFile } = await import("./store/remembered-files.ts");
        const bytes = recallFile(data, name);
        if (!bytes) throw error;
        remembered.add(name);
        return bytes;
      }
    },
  };
}
