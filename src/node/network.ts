// TCP for network games, over IPv4 and IPv6.

import { createServer, type Socket } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { Problem } from "../engine/problem.ts";
import type { Connection, Network } from "../net/connection.ts";
import type { Lifetime } from "../ui/lifetime.ts";
import { dial } from "./dial.ts";

/** A peer that has stopped reading is hung up on, rather than left to fill our memory. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** How long a closed connection waits for the other end to close too. */
const CLOSING_MS = 1000;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|bridge|vEthernet|lxc|lxd|cni)/i;

/** A throw while a connection is being heard ends `lifetime`, and its end closes every socket. */
export const networkFor = (lifetime: Lifetime): Network => ({
  listen: (port, bind, accept) =>
    new Promise((resolve, reject) => {
      const server = createServer((socket) =>
        lifetime.guard(() => accept(connectionOver(socket, lifetime))),
      );
      server.on("error", (error) => reject(listenProblem(error, port, bind)));
      server.listen({ port, host: bind, signal: lifetime.signal }, () => {
        const bound = server.address();
        if (bound === null || typeof bound === "string") return;
        resolve({
          port: bound.port,
          addresses: reachableAddresses(bound.address, networkInterfaces()),
          close: () => server.close(),
        });
      });
    }),

  async dial(host, port, signal) {
    const socket = await dial(host, port, signal).catch((error: NodeJS.ErrnoException) => {
      throw signal.aborted ? error : dialProblem(error, host, port);
    });
    return connectionOver(socket, lifetime);
  },
});

function connectionOver(socket: Socket, lifetime: Lifetime): Connection {
  socket.setEncoding("utf8").setNoDelay();
  // Every error is followed by "close", which is all that a game needs to know.
  socket.on("error", () => {});
  const close = (): void => {
    socket.end().unref();
    setTimeout(() => socket.destroy(), CLOSING_MS).unref();
  };
  socket.once("close", lifetime.atEnd(close));
  return {
    send(text) {
      if (socket.writableLength > MAX_UNSENT_BYTES) socket.destroy();
      else if (socket.writable) socket.write(text);
    },
    listen({ received, closed }) {
      socket.on("data", (text: string) => lifetime.guard(() => received(text)));
      socket.once("close", () => lifetime.guard(closed));
    },
    close,
  };
}

/** For a server bound to `bound`: home and office networks first, and this machine last. */
export function reachableAddresses(
  bound: string,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
): string[] {
  if (bound !== "::" && bound !== "0.0.0.0") return [bound];
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ ...info, rank: rank(name, info) })))
    .filter(({ family, address }) =>
      // A link-local IPv6 address is of no use without the guest's own interface name.
      family === "IPv6" ? bound === "::" && !address.startsWith("fe80:") : true,
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

function rank(name: string, { address, family, internal }: NetworkInterfaceInfo): number {
  const tiers = [
    internal,
    VIRTUAL_INTERFACE.test(name) || address.startsWith("169.254."),
    family === "IPv6",
    !/^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address),
    !address.startsWith("192.168."),
  ];
  return tiers.reduce((sum, isWorse) => sum * 2 + Number(isWorse), 0);
}

export function listenProblem(error: NodeJS.ErrnoException, port: number, bind?: string): Problem {
  switch (error.code) {
    case "EADDRINUSE":
      return new Problem(`Port ${port} is already in use. Choose another with --port.`);
    case "EACCES":
      return new Problem(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "ENOTFOUND":
    case "EAI_AGAIN":
    case "EINVAL":
      return new Problem(
        `${bind} is not an address of this machine. Check --bind, or leave it out.`,
      );
    default:
      return new Problem(`Cannot listen on port ${port}: ${error.message}.`);
  }
}

export function dialProblem(error: NodeJS.ErrnoException, host: string, port: number): Problem {
  switch (error.code) {
    case "ECONNREFUSED":
      return new Problem(
        `${host} refused the connection on port ${port}. Is "parlor battleship host" running there?`,
      );
    case "ENOTFOUND":
    case "EAI_AGAIN":
    case "EAI_FAIL":
      return new Problem(`Unknown host "${host}". Check the spelling, or use its IP address.`);
    case "ENETUNREACH":
    case "EHOSTUNREACH":
    case "EADDRNOTAVAIL":
    case "ETIMEDOUT":
      return new Problem(`Cannot reach ${host}. Check the address, your network and any firewall.`);
    default:
      return new Problem(
        `Cannot connect to ${host} on port ${port}: ${error.message || error.code}.`,
      );
  }
}
