import { expect, test } from "vitest";
import { startProxy } from "./support/battleship-proxy.ts";
import { eventually, start } from "./support/command.ts";

test("fifteen quick reconnects print no warning on either side", async () => {
  const host = start(["battleship", "host", "--port", "0", "--bind", "127.0.0.1"]);
  await host.waitFor("parlor battleship join");
  const proxy = await startProxy(Number(/on port (\d+)/.exec(host.stdout)[1]));
  const guest = start(["battleship", "join", `127.0.0.1:${proxy.port}`]);
  const greetings = () =>
    proxy.traffic.filter(({ from, message }) => from === "host" && message.type === "hello").length;
  const players = [host, guest];
  for (const player of players) player.send("auto\n");
  await eventually(() => expect(proxy.traffic.some(({ message }) => message.n)).toBe(true));
  for (let cuts = 1; cuts <= 15; cuts++) {
    proxy.cut();
    await eventually(() => expect(greetings()).toBeGreaterThan(cuts));
  }
  for (const player of players) player.child.kill();
  for (const player of players) expect((await player.exited).stderr).not.toContain("Warning");
});
