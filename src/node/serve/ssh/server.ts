// The room's SSH door. It gives a visitor the launcher, and nothing else.

import { createServer } from "node:net";
import { addressGroup } from "../../../net/room/server/address-group.ts";
import { Allowances } from "../../../net/room/server/allowance.ts";
import type { Room } from "../../../net/room/server/room.ts";
import { systemClock } from "../../machine.ts";
import { listen, type Port } from "../listen.ts";
import { limitByAddress } from "../socket-limit.ts";
import { SshConnection } from "./connection.ts";
import { hostKeyIn } from "./host-key.ts";
import { CONNECTION_RATE, MAX_SOCKETS, MAX_SOCKETS_BY_ADDRESS } from "./limits.ts";
import { SshVisits } from "./visits.ts";

interface SshOptions extends Port {
  readonly room: Room;
  /** For the host key, and each visitor's games. */
  readonly folder: string;
  log(line: string): void;
}

interface SshDoor {
  readonly address: string;
  readonly port: number;
  readonly fingerprint: string;
  /** Saves every visitor's game, and gives them their terminal back. */
  close(): Promise<void>;
}

/** Resolves once it is listening, or throws a `Problem`. */
export async function serveSsh(options: SshOptions): Promise<SshDoor> {
  const { room, folder, log } = options;
  const hostKey = hostKeyIn(folder);
  const visits = new SshVisits(room, folder, log);
  const connections = new Set<SshConnection>();
  const arrivals = new Allowances(systemClock, CONNECTION_RATE);
  const admits = limitByAddress(MAX_SOCKETS_BY_ADDRESS);

  const server = createServer({ noDelay: true }, (socket) => {
    const address = socket.remoteAddress;
    if (address === undefined || !admits(socket) || !arrivals.of(addressGroup(address)).take()) {
      socket.destroy();
      return;
    }
    const connection = new SshConnection(socket, address, { hostKey, room, visits });
    connections.add(connection);
    socket.on("close", () => connections.delete(connection));
  });
  server.maxConnections = MAX_SOCKETS;
  const bound = await listen(server, options);
  return {
    address: bound.address,
    port: bound.port,
    fingerprint: hostKey.fingerprint,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const connection of connections) connection.closeUnlessVisiting();
      await visits.close();
      await closed;
    },
  };
}
