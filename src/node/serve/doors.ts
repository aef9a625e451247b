// The two ports on which a room listens.

import { hostname, networkInterfaces } from "node:os";
import { join } from "node:path";
import { Problem } from "../../engine/problem.ts";
import type { Settings } from "../../kit/settings.ts";
import type { Room } from "../../net/room/server/room.ts";
import { LOOPBACK } from "../http/settings.ts";
import { reachableAddresses } from "../network.ts";
import { serveWeb } from "./http/server.ts";
import type { Listening, Whereabouts } from "./invitation.ts";
import type { Log } from "./log.ts";
import { bindsOf, CODE, OPEN, PORT, PUBLIC_URL, SSH_BIND, SSH_PORT } from "./settings.ts";
import { serveSsh } from "./ssh/server.ts";

interface Needs {
  readonly folder: string;
  readonly code: string | undefined;
  readonly log: Log;
}

/** Resolves once both are listening, or throws a `Problem`. */
export async function openDoors(
  room: Room,
  settings: Settings,
  { folder, code, log }: Needs,
): Promise<{ where: Whereabouts; close(): Promise<unknown> }> {
  const binds = bindsOf(settings);
  const publicUrl = settings.get(PUBLIC_URL);
  const ssh = await serveSsh({
    room,
    bind: binds.ssh,
    port: settings.get(SSH_PORT),
    folder: join(folder, "ssh"),
    log: (line) => log.failure(line),
    complain: (line) => log.complain(line),
  }).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    const bindFlag = settings.has(SSH_BIND) ? "--ssh-bind" : "--bind";
    throw new Problem(error.message.replace("--port", "--ssh-port").replace("--bind", bindFlag));
  });
  const guard = code !== undefined ? "code" : settings.get(OPEN) ? "open" : "machine";
  const ownNames = [hostname(), binds.web].map((name) => name.toLowerCase());
  const web = await serveWeb({
    bind: binds.web,
    port: settings.get(PORT),
    policy: { publicUrl, guard, ownNames },
    isCodeMadeUp: code !== undefined && !settings.has(CODE),
    accept: (wire, arrival) => room.accept(wire, arrival),
    complain: (line) => log.complain(line),
  });
  return {
    where: {
      web: listening(web),
      ssh: { ...listening(ssh), fingerprint: ssh.fingerprint },
      publicUrl,
      code,
    },
    close: () => Promise.all([web.close(), ssh.close()]),
  };
}

function listening({ address, port }: { address: string; port: number }): Listening {
  const [best = LOOPBACK, ...others] = reachableAddresses(address, networkInterfaces());
  return { hosts: [best, ...others], port };
}
