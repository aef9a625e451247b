import type { AddressInfo, Server } from "node:net";
import { listenProblem } from "../network.ts";

export interface Port {
  readonly bind: string;
  readonly port: number;
  /** A stranger can cause any number of these. */
  complain(line: string): void;
}

/** Gives where the server is listening, or throws a `Problem`. */
export async function listen(server: Server, { bind, port, complain }: Port): Promise<AddressInfo> {
  await new Promise<void>((resolve, reject) => {
    server.on("error", (error) => {
      if (server.listening) complain(`A connection could not be taken: ${error.message}.`);
      else reject(listenProblem(error, port, bind));
    });
    // A whole class may call at once.
    server.listen({ port, host: bind, backlog: server.maxConnections }, resolve);
  });
  const bound = server.address();
  if (bound === null || typeof bound === "string") throw new Error("The server has no port.");
  return bound;
}
