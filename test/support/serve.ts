// Starts the real `parlor serve`, on loopback and on ports that the system chooses.

import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { eventually, run, start, tempFolder } from "./command.ts";

/**
 * Gives what `start` gives, and `port`, `sshPort`, `site`, `link`, `code` and `fingerprint`. The
 * server is killed when the test ends.
 */
export async function startRoom(flags = [], { home = tempFolder(), port = 0, ...options } = {}) {
  const ports = ["--port", `${port}`, "--ssh-port", "0"];
  const server = start(["serve", ...ports, ...flags], { home, ...options });
  await Promise.race([
    server.waitFor("Ctrl-C"),
    server.exited.then(({ stderr }) => Promise.reject(new Error(`The room closed: ${stderr}`))),
  ]);
  const printed = (pattern) => pattern.exec(server.stdout)?.[1];
  const chosenPort = Number(printed(/(?:Proxy to|Browser) +http:\S+:(\d+)\//));
  let successor: Awaited<ReturnType<typeof startRoom>> | undefined;
  const room = Object.assign(server, {
    port: chosenPort,
    sshPort: Number(printed(/ssh -p (\d+)/)),
    site: `http://127.0.0.1:${chosenPort}/`,
    link: printed(/Browser +(\S+)/),
    code: printed(/Code +(?!none)(\S.*)/),
    fingerprint: printed(/Host key +(\S+)/),
    /** Runs `parlor serve WORDS…` as from another terminal. */
    order: (...words) => run(["serve", ...words], { home }),
    status: async () => JSON.parse((await room.order("status", "--json")).stdout),
    /**
     * Stops it, and gives another on the same folder. That has new ports, since a test beside this
     * one may be given the old. `latest()` finds it.
     */
    async restart(signal = "SIGKILL") {
      server.child.kill(signal);
      await server.exited;
      successor = await startRoom(flags, { ...options, home });
      return successor;
    },
    latest: () => successor?.latest() ?? room,
  });
  return room;
}

/** A bare client. It rejects with the status and the text if the server will not open the socket. */
export async function openSocket({ port }, { path = "/room", headers = {} } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers });
  onTestFinished(() => socket.terminate());
  const heard = [];
  let refs = 0;
  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  const client = {
    socket,
    heard,
    closed: new Promise((resolve) => socket.once("close", resolve)),
    /** The latest news of a type that passes `test`, once there is any. */
    hear: (type, test = (_news) => true) =>
      eventually(() => {
        const news = heard.findLast((each) => each.type === type && test(each));
        if (!news) throw new Error(`No such ${type} in ${JSON.stringify(heard).slice(-2000)}`);
        return news;
      }),
    /** Gives the `done` or the `refused`. */
    ask(type, fields = {}) {
      const ref = ++refs;
      socket.send(JSON.stringify({ type, ref, ...fields }));
      return eventually(() => {
        const answer = heard.find((each) => each.ref === ref);
        if (!answer) throw new Error(`No answer to ${type} in ${JSON.stringify(heard)}`);
        return answer;
      });
    },
    /** The same name is the same player. */
    hello: (name, fields = {}) =>
      client.ask("hello", {
        version: 1,
        name,
        token: Buffer.from(name).toString("hex").padEnd(22, "-"),
        ...fields,
      }),
  };
  await new Promise((resolve, reject) => {
    socket.on("open", resolve).on("error", reject);
    socket.on("unexpected-response", async (_request, response) => {
      reject(new Error(`${response.statusCode} ${(await response.toArray()).join("")}`));
    });
  });
  return client;
}
