// The room's SSH door. It gives a visitor the launcher, and nothing else.

import { createServer, type Socket } from "node:net";
import { addressGroup } from "../../../net/room/server/address-group.ts";
import { Allowances } from "../../../net/room/server/allowance.ts";
import type { Room } from "../../../net/room/server/room.ts";
import { systemClock } from "../../machine.ts";
import { listenProblem } from "../../network.ts";
import { SshConnection } from "./connection.ts";
import { hostKeyIn } from "./host-key.ts";
import { CONNECTION_RATE, MAX_SOCKETS, MAX_SOCKETS_BY_ADDRESS } from "./limits.ts";
import { SshVisits } from "./visits.ts";

interface SshOptions {
  readonly room: Room;
  readonly bind: string;
  readonly port: number;
  /** For the host key, and each visitor's games. */
  readonly folder: string;
  log(line: string): void;
}

interface SshDoor {
  readonly port: number;
  readonly fingerprint: string;
  /** Saves every visitor's game, and gives them their terminal back. */
  close(): Promise<void>;
}

/** Resolves once it is listening, or throws a `Problem`. */
export async function serveSsh({ room, bind, port, folder, log }: SshOptions): Promise<SshDoor> {
  const hostKey = hostKeyIn(folder);
  const visits = new SshVisits(room, folder, log);
  const connections = new Set<SshConnection>();
  const arrivals = new Allowances(systemClock, CONNECTION_RATE);

  const hasRoomFor = (group: string): boolean => {
    const alike = [...connections].filter((other) => other.group === group);
    return alike.length < MAX_SOCKETS_BY_ADDRESS && arrivals.of(group).take();
  };
  const server = createServer({ noDelay: true }, (socket: Socket) => {
    const address = socket.remoteAddress;
    if (address === undefined || !hasRoomFor(addressGroup(address))) {
      socket.destroy();
      return;
    }
    const connection = new SshConnection(socket, address, { hostKey, room, visits });
    connections.add(connection);
    socket.on("close", () => connections.delete(connection));
  });
  server.maxConnections = MAX_SOCKETS;
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => reject(listenProblem(error, port, bind)));
    server.listen(port, bind, resolve);
  });

  const listening = server.address();
  return {
    port: typeof listening === "object" && listening ? listening.port : port,
    fingerprint: hostKey.fingerprint,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const connection of connections) connection.closeUnlessVisiting();
      await visits.close();
      await closed;
    },
  };
}
