// A bad line between two Battleship players, on loopback.

import net from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** Serves on a free loopback port until the test ends. */
export async function serve(accept) {
  const sockets = new Set();
  const server = net.createServer((socket) => {
    sockets.add(socket.on("error", () => {}));
    accept(socket);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

export function dial(port) {
  const socket = net.connect(port, "127.0.0.1").setNoDelay();
  onTestFinished(() => void socket.destroy());
  return socket.on("error", () => {});
}

/**
 * Passes messages on, in turn split into pieces, delayed, and joined to the next. `cutsAfter` says
 * whether to break the connection after a message; whatever was behind that message is lost.
 */
export async function startProxy(hostPort, cutsAfter = (_message, _from) => false) {
  const proxy = { traffic: [], cuts: 0, isDown: false, cut() {} };
  proxy.port = await serve((guest) => {
    if (proxy.isDown) return guest.destroy();
    const host = dial(hostPort);
    let isCut = false;
    let queue = Promise.resolve();
    const later = (action) => {
      queue = queue.then(action);
    };
    const cut = () => {
      isCut = true;
      later(() => [guest.end(), host.end()]);
    };
    proxy.cut = cut;

    function relay(source, sink, from) {
      let partial = "";
      source.setNoDelay().setEncoding("utf8").on("close", cut);
      source.on("data", (piece) => {
        const lines = (partial + piece).split("\n");
        partial = lines.pop();
        for (const line of lines) {
          if (isCut) return;
          const message = JSON.parse(line);
          const bytes = Buffer.from(`${line}\n`);
          const number = proxy.traffic.push({ from, line, message });
          later(() => mistreat(sink, bytes, number));
          if (cutsAfter(message, from)) {
            proxy.cuts++;
            cut();
          }
        }
      });
    }
    relay(guest, host, "guest");
    relay(host, guest, "host");
  });
  return proxy;
}

async function mistreat(sink, bytes, number) {
  if (number % 3 === 0) {
    // Held back, it leaves in one packet with whatever follows it.
    sink.cork();
    sink.write(bytes);
    setTimeout(() => sink.uncork(), 5);
    return;
  }
  const pieceLength = number % 3 === 1 ? 1 + (number % 47) : bytes.length;
  for (let start = 0; start < bytes.length; start += pieceLength) {
    await delay(start === 0 ? 2 : 0);
    sink.write(bytes.subarray(start, start + pieceLength));
  }
}
