// People at a room's table, each with a screen or with lines, all on one fake clock.

import { onTestFinished } from "vitest";
import { loadRoomEntries } from "../../src/app/room/entries.ts";
import { playAtTable } from "../../src/app/room/play/play-at-table.ts";
import { RoomClient } from "../../src/net/room/client/room-client.ts";
import { openRoom, settle, tokenOf } from "./room.ts";
import { FakeClock, openStage } from "./stage.ts";

/** A typist in plain mode. `text()` is all that was printed and typed. */
export function typedLines() {
  let text = "";
  let answer = (_line) => {};
  const lines = {
    hasTypist: true,
    ended: false,
    write: (more) => {
      text += more;
    },
    say: (line) => lines.write(`${line}\n`),
    ask(prompt, signal) {
      lines.write(prompt);
      return new Promise((resolve) => {
        answer = resolve;
        signal?.addEventListener("abort", () => resolve(undefined));
      });
    },
    text: () => text,
    async type(line) {
      lines.say(line);
      answer(line);
      await settle();
    },
  };
  return lines;
}

/** Opens a table for `players`, given by name or as `{ name, ...stage options }`, and for `bots`. */
export async function openTable(game, players, { options, bots = [], ...roomOptions } = {}) {
  const clock = new FakeClock();
  const room = await openRoom({ clock, ...roomOptions });
  const offered = (await loadRoomEntries()).get(game);
  await offered.game.load();

  async function arrive(who) {
    const { name, ...stageOptions } = typeof who === "string" ? { name: who } : who;
    const screen = openStage({ clock, ...stageOptions });
    const door = room.door();
    const { lifetime } = screen.visit;
    onTestFinished(() => lifetime.end({ why: "left" }));
    const client = new RoomClient({ door, lifetime, token: tokenOf(name) });
    await client.enter({ name });
    return Object.assign(screen, { client, door, hasLeft: false });
  }

  async function show(screen) {
    const { visit, client } = screen;
    visit.lifetime.watch(
      playAtTable({ visit, client, offered }).then(() => {
        screen.hasLeft = true;
      }),
    );
    await (visit.terminal.kind === "screen" ? screen.waitFor(/\S/) : clock.advance(0));
    return screen;
  }

  const screens = [];
  for (const who of players) screens.push(await arrive(who));
  const [host, ...guests] = screens.map(({ client }) => client);
  await host.ask({ type: "open", game, seats: players.length + bots.length, options });
  const { id } = host.state.table;
  for (const guest of guests) await guest.ask({ type: "sit", table: id });
  for (const bot of bots) await host.ask({ type: "add-bot", bot });
  await host.until(() => host.state.game !== undefined);
  await settle();
  for (const screen of screens) await show(screen);

  return {
    room,
    screens,
    advance: (ms) => clock.advance(ms),
    async watch(who) {
      const screen = await arrive(who);
      await screen.client.ask({ type: "watch", table: id });
      return show(screen);
    },
  };
}
