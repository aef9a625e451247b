// The `host` and `join` commands: meet a peer, then play until one side has had enough.

import { Problem } from "../../engine/problem.ts";
import { recordOf } from "../../engine/record.ts";
import type { Network } from "../network.ts";
import type { Context } from "../play.ts";
import type { Settings } from "../settings.ts";
import { Lobby } from "./lobby.ts";
import { formatAddress } from "./net/address.ts";
import { Guest } from "./net/guest.ts";
import { Host } from "./net/host.ts";
import { DEFAULT_PORT, PLAIN_PATIENCE_MS } from "./net/limits.ts";
import { NetworkTable } from "./net/network-table.ts";
import type { Sitting } from "./net/sitting.ts";
import { playableSetup } from "./rules/random-fleet.ts";
import { describeSetup } from "./rules/setup.ts";
import type { Battleship } from "./rules/types.ts";
import { BIND, CODE, HOST_ADDRESS, NAME, PORT, wantedSetup } from "./settings.ts";

/** How long to wait for a goodbye to be returned. */
const GOODBYE_MS = { plain: 3000, screen: 700 };

const TURNED_AWAY = {
  code: "Turned someone away: wrong code.",
  version: "Turned someone away: their Parlor speaks another protocol version.",
  busy: "Turned someone away: the seat is taken.",
};

export async function host(settings: Settings, context: Context<Battleship>): Promise<void> {
  const network = await networkOf(context);
  const setup = playableSetup(wantedSetup(settings));
  const identity = { name: settings.get(NAME) ?? "Host", code: settings.get(CODE) };
  const lobby = new Lobby<Sitting>(context.front);
  const door = new Host(setup, identity, context.services, {
    seated: (sitting) => lobby.finish(sitting),
    turnedAway: (reason) => lobby.mention(TURNED_AWAY[reason]),
  });
  const server = await network.listen(settings.get(PORT), settings.get(BIND), (connection) =>
    door.accept(connection),
  );
  try {
    const sitting = await lobby.wait({
      title: `Hosting on port ${server.port}`,
      message: `Waiting for a player (${describeSetup(setup)}). They should run:`,
      commands: server.addresses.map((address) => joinCommand(address, server.port, identity.code)),
    });
    if (sitting) await playOn(sitting, context);
  } finally {
    door.close();
    server.close();
  }
}

export async function join(settings: Settings, context: Context<Battleship>): Promise<void> {
  const network = await networkOf(context);
  const { host: name, port } = settings.get(HOST_ADDRESS) ?? { host: "", port: DEFAULT_PORT };
  const address = formatAddress({ host: name, port });
  const identity = { name: settings.get(NAME) ?? "Guest", code: settings.get(CODE) };
  const lobby = new Lobby<Sitting>(context.front);
  const dialler = { address, dial: (signal: AbortSignal) => network.dial(name, port, signal) };
  const guest = new Guest(dialler, identity, context.services, {
    seated: (sitting) => lobby.finish(sitting),
    failed: (problem) => lobby.fail(problem),
  });
  try {
    const sitting = await lobby.wait({ title: "Joining", message: `Calling ${address}…` });
    if (sitting) await playOn(sitting, context);
  } finally {
    guest.close();
  }
}

function networkOf({ services }: Context<Battleship>): Promise<Network> {
  if (services.loadNetwork) return services.loadNetwork();
  throw new Problem("Network games need the terminal version of Parlor: a browser has no sockets.");
}

function joinCommand(address: string, port: number, code: string | undefined): string {
  const target = shellWord(formatAddress({ host: address, port }));
  return `parlor battleship join ${target}${code ? ` --code ${shellWord(code)}` : ""}`;
}

/** Double quotes suit the most shells, but do not tame every character. */
function shellWord(word: string): string {
  if (/^[\w.:@-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

async function playOn(sitting: Sitting, context: Context<Battleship>): Promise<void> {
  const { front } = context;
  if (front.kind === "plain") {
    front.lines.say(`Connected to ${sitting.name}.`);
    sitting.giveUpAfter(PLAIN_PATIENCE_MS);
  }
  while ((await playGame(sitting, context)) === "again" && (await agreeRematch(sitting, context)));
  // A script leaves the moment that it has its verdict, when the peer may still lack our fleet.
  if (front.kind === "plain") await sitting.awaitAcknowledgement(PLAIN_PATIENCE_MS);
  await sitting.leave(GOODBYE_MS[front.kind]);
}

async function playGame(sitting: Sitting, context: Context<Battleship>) {
  const table = new NetworkTable(sitting);
  const { duel, meeting, players } = sitting;
  const keepOnceOver = (): void => {
    const { verdict, match, seat } = duel;
    if (!verdict) return;
    stopListening();
    if (verdict.word === "abandoned") return;
    context.keep({
      record: match ? recordOf(match, players) : null,
      won: verdict.outcome.winner === seat,
      score: match && verdict.word === "verified" ? match.score(seat) : null,
      category: `${describeSetup(meeting.setup)}, network`,
      assisted: table.wasAssisted,
    });
  };
  const stopListening = sitting.listen(keepOnceOver);
  keepOnceOver();
  try {
    return await context.present(table, {
      leaving: `Leaving abandons the game, and ${sitting.name} will be told.`,
      again: "rematch",
      canRepeat: () => sitting.connection !== "closed",
    });
  } finally {
    stopListening();
  }
}

async function agreeRematch(sitting: Sitting, { front, services }: Context<Battleship>) {
  const lastGame = sitting.duel;
  sitting.offerRematch();
  const lobby = new Lobby<boolean>(front);
  const check = (): void => {
    if (sitting.duel !== lastGame) lobby.finish(true);
    else if (sitting.connection === "closed") lobby.finish(false);
  };
  const stopListening = sitting.listen(check);
  check();
  const isAgreed = await lobby.wait({ title: "Rematch", message: `Waiting for ${sitting.name}…` });
  stopListening();
  if (isAgreed === false) services.notify(`${sitting.name} has left, so there is no rematch.`);
  return isAgreed === true;
}
