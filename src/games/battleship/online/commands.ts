// The `host` and `join` commands: meet a peer, then play until one side has had enough.

import { Problem } from "../../../engine/problem.ts";
import type { Next, Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { formatAddress } from "../../../net/address.ts";
import type { Network } from "../../../net/connection.ts";
import { playAgainst } from "../play.ts";
import { playableSetup } from "../rules/random-fleet.ts";
import { describeSetup } from "../rules/setup.ts";
import type { Battleship } from "../rules/types.ts";
import { BIND, CODE, HOST_ADDRESS, NAME, PORT, wantedSetup } from "../settings.ts";
import { GuestHandshake } from "./guest-handshake.ts";
import { HostHandshake } from "./host-handshake.ts";
import { DEFAULT_PORT, PLAIN_PATIENCE_MS } from "./limits.ts";
import { NetworkTable } from "./network-table.ts";
import { giveUpOnStalls } from "./patience.ts";
import type { Series } from "./series.ts";
import { Waiting } from "./waiting.ts";

/** How long to wait for a goodbye to be returned. */
const GOODBYE_MS = { plain: 3000, screen: 700 };

const TURNED_AWAY = {
  code: "Turned someone away: wrong code.",
  version: "Turned someone away: their Parlor speaks another protocol version.",
  busy: "Turned someone away: the seat is taken.",
};

export async function host(settings: Settings, services: Services<Battleship>): Promise<void> {
  const network = await networkOf(services);
  const setup = playableSetup(wantedSetup(settings));
  const identity = { name: settings.get(NAME) ?? "Host", code: settings.get(CODE) };
  const waiting = new Waiting<Series>(services.terminal);
  const handshake = new HostHandshake(setup, identity, services, {
    seated: (series) => waiting.finish(series),
    turnedAway: (reason) => waiting.mention(TURNED_AWAY[reason]),
  });
  const server = await network.listen(settings.get(PORT), settings.get(BIND), (connection) =>
    handshake.accept(connection),
  );
  try {
    const series = await waiting.wait({
      title: `Hosting on port ${server.port}`,
      message: `Waiting for a player (${describeSetup(setup)}). They should run:`,
      commands: server.addresses.map((address) => joinCommand(address, server.port, identity.code)),
    });
    if (series) await playOn(series, services);
  } finally {
    handshake.close();
    server.close();
  }
}

export async function join(settings: Settings, services: Services<Battleship>): Promise<void> {
  const network = await networkOf(services);
  const { host: name, port } = settings.get(HOST_ADDRESS) ?? { host: "", port: DEFAULT_PORT };
  const address = formatAddress({ host: name, port }, DEFAULT_PORT);
  const identity = { name: settings.get(NAME) ?? "Guest", code: settings.get(CODE) };
  const waiting = new Waiting<Series>(services.terminal);
  const dialler = { address, dial: (signal: AbortSignal) => network.dial(name, port, signal) };
  const guest = new GuestHandshake(dialler, identity, services, {
    seated: (series) => waiting.finish(series),
    failed: (problem) => waiting.fail(problem),
  });
  try {
    const series = await waiting.wait({ title: "Joining", message: `Calling ${address}…` });
    if (series) await playOn(series, services);
  } finally {
    guest.close();
  }
}

function networkOf(services: Services<Battleship>): Promise<Network> {
  if (services.loadNetwork) return services.loadNetwork();
  throw new Problem(
    services.hasRoom
      ? "To play a friend from here, choose Room in the main menu. Host and Join need the terminal version of Parlor."
      : 'Network games need the terminal version of Parlor. Browsers can meet in a room, which "parlor serve" opens.',
  );
}

function joinCommand(address: string, port: number, code: string | undefined): string {
  const target = shellWord(formatAddress({ host: address, port }, DEFAULT_PORT));
  return `parlor battleship join ${target}${code ? ` --code ${shellWord(code)}` : ""}`;
}

/** Double quotes suit the most shells, but do not tame every character. */
function shellWord(word: string): string {
  if (/^[\w.:@-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

async function playOn(series: Series, services: Services<Battleship>): Promise<void> {
  const { terminal } = services;
  if (terminal.kind === "plain") {
    terminal.lines.say(`Connected to ${series.name}.`);
    giveUpOnStalls(series, services.clock);
  }
  const stopWatchingEnd = services.beforeEnd(() => series.leave(0));
  let next = await playGame(series, services);
  while (next === "again" && (await agreeRematch(series, services))) {
    next = await playGame(series, services);
  }
  // A script leaves the moment that it has its verdict, when the peer may still lack our fleet.
  if (terminal.kind === "plain") await series.awaitAcknowledgement(PLAIN_PATIENCE_MS);
  await series.leave(GOODBYE_MS[terminal.kind]);
  stopWatchingEnd();
}

async function playGame(series: Series, services: Services<Battleship>): Promise<Next> {
  const table = new NetworkTable(series);
  const { duel, meeting, players } = series;
  const keepOnceOver = (): void => {
    const { verdict, match, seat } = duel;
    if (!verdict) return;
    stopListening();
    if (verdict.word === "abandoned") return;
    services.finish({
      setup: meeting.setup,
      players,
      seat,
      outcome: verdict.outcome,
      match,
      isDisputed: verdict.word !== "verified",
      unranked: table.wasAssisted ? "assisted" : undefined,
    });
  };
  const stopListening = series.listen(keepOnceOver);
  keepOnceOver();
  try {
    return await services.present(
      playAgainst(series),
      { table, controls: table },
      {
        leaving: () => `Leaving abandons the game, and ${series.name} will be told.`,
        again: "rematch",
        canRepeat: () => series.connection !== "closed",
      },
    );
  } finally {
    stopListening();
  }
}

async function agreeRematch(series: Series, services: Services<Battleship>): Promise<boolean> {
  const { terminal } = services;
  const lastGame = series.duel;
  series.offerRematch();
  const waiting = new Waiting<boolean>(terminal);
  const check = (): void => {
    if (series.duel !== lastGame) waiting.finish(true);
    else if (series.connection === "closed") waiting.finish(false);
  };
  const stopListening = series.listen(check);
  check();
  const isAgreed = await waiting.wait({ title: "Rematch", message: `Waiting for ${series.name}…` });
  stopListening();
  if (isAgreed === false)
    services.notify(`There is no rematch: ${series.name} has left, or did not answer.`);
  return isAgreed === true;
}
