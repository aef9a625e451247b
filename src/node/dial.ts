// Connects to whichever of a host's addresses answers first, as in RFC 8305. Node's own
// `autoSelectFamily` drops each attempt when it starts the next, so a slow line never connects.

import { lookup } from "node:dns";
import { connect, type Socket } from "node:net";
import { codeOf } from "./system-error.ts";

const HEAD_START_MS = 250;
/** A refusal shows that the host is up, so its silent addresses are not waited on for long. */
const WAIT_AFTER_REFUSAL_MS = 3000;

/** The socket that it gives ignores errors, each of which is followed by "close". */
export function dial(host: string, port: number, signal: AbortSignal): Promise<Socket> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const attempts = new Set<Socket>();
    let untried: string[] = [];
    let failure: Error | undefined;
    let timer: NodeJS.Timeout | undefined;

    const abort = (): void => giveUp(signal.reason);
    function stop(): void {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      for (const socket of attempts) socket.destroy();
      attempts.clear();
    }
    function giveUp(reason: unknown): void {
      stop();
      reject(reason);
    }
    function goOn(): void {
      clearTimeout(timer);
      const address = untried.shift();
      if (address !== undefined) attempt(address);
      else if (attempts.size === 0) giveUp(failure);
      else if (isRefusal(failure)) timer = setTimeout(giveUp, WAIT_AFTER_REFUSAL_MS, failure);
    }
    function attempt(address: string): void {
      const socket = connect({ host: address, port });
      attempts.add(socket);
      timer = setTimeout(goOn, HEAD_START_MS);
      socket.on("error", (error) => {
        if (!attempts.delete(socket)) return;
        if (!isRefusal(failure)) failure = error;
        goOn();
      });
      socket.once("connect", () => {
        attempts.delete(socket);
        stop();
        resolve(socket);
      });
    }

    signal.addEventListener("abort", abort);
    lookup(host, { all: true }, (error, found) => {
      if (error || signal.aborted) return giveUp(error);
      untried = found.map(({ address }) => address);
      goOn();
    });
  });
}

function isRefusal(error: unknown): boolean {
  return codeOf(error) === "ECONNREFUSED";
}
