// The page's way into the room, where `parlor serve` is what served it.

import { Problem } from "../engine/problem.ts";
import { NUMBER_CODE, ROOM_MARK, ROOM_PATH } from "../net/room/limits.ts";
import type { Door, Wire } from "../net/room/wire.ts";
import { showLink } from "./address.ts";

export function doorOfPage(code: string | undefined): Door | undefined {
  const mark = document.querySelector(`meta[name="${ROOM_MARK}"]`);
  if (!mark) return undefined;
  const site = new URL(".", location.href);
  const address = site.host + site.pathname.slice(0, -1);
  const url = new URL(ROOM_PATH, site.href.replace(/^http/, "ws"));
  return {
    address,
    code,
    isCodeANumber: mark.getAttribute("content") === NUMBER_CODE,
    // A reload should lead back to the seat, for someone who came by the menu too.
    noteStay: (isStaying) => showLink(isStaying ? location.hash || "#room" : ""),
    dial: (signal) => dial(url, address, signal),
  };
}

function dial(url: URL, address: string, signal: AbortSignal): Promise<Wire> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = new WebSocket(url);
    const giveUp = (): void => {
      reject(signal.reason);
      socket.close();
    };
    signal.addEventListener("abort", giveUp, { once: true });
    socket.onopen = () => {
      signal.removeEventListener("abort", giveUp);
      resolve(wireOver(socket));
    };
    socket.onclose = () => {
      signal.removeEventListener("abort", giveUp);
      // A browser never tells a page why.
      const wayOut = "Check your network, and that this is the link that you were given.";
      reject(new Problem(`Cannot reach the room at ${address}. ${wayOut}`));
    };
  });
}

function wireOver(socket: WebSocket): Wire {
  let markEnded = (): void => {};
  const ended = new Promise<void>((resolve) => {
    markEnded = resolve;
  });
  socket.onclose = () => markEnded();
  return {
    get backlog() {
      return socket.bufferedAmount;
    },
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(message);
    },
    listen(listener) {
      socket.onmessage = ({ data }) => typeof data === "string" && listener.received(data);
      void ended.then(() => listener.closed());
    },
    close() {
      socket.close();
      // On a dead network, the browser would wait a minute before it called the socket closed.
      markEnded();
    },
  };
}
