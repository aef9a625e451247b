import { describe, expect, test } from "vitest";
import { openTable } from "../support/room-table.ts";
import { expectFitAtEverySize, KEY_WORDS } from "../support/sizes.ts";

const NAMES = ["W".repeat(20), "M".repeat(20)];
const SPEECH = "a long remark ".repeat(14).trim();

describe.each([
  ["keys", {}],
  ["touch", { touch: true }],
])("by %s", (_, device) => {
  const people = NAMES.map((name) => ({ name, ...device }));

  async function expectFit(screen, ...needed) {
    await expectFitAtEverySize(screen, needed);
    if (device.touch) expect(screen.text()).not.toMatch(KEY_WORDS);
  }

  test("Battleship, for a player and a watcher", async () => {
    const { screens, watch, advance } = await openTable("battleship", people);
    const [host, guest] = screens;
    const eve = await watch({ name: "Eve", ...device });
    await guest.press("x", "enter");
    await expectFit(guest, /Waiting for/);
    await expectFit(eve, /The fleets are/, /Watching/);

    await host.client.ask({ type: "say", text: SPEECH });
    await expectFit(guest, /W: a long/);
    await guest.type("/so is this");
    await expectFit(guest, /long remark/, /so is this/);
    await guest.press("escape", "escape");
    await expectFit(guest, /Resign and leave/);
    await guest.press("down", "down", "enter");
    await advance(5000);
    await guest.press("enter");
    await expectFit(host, /VICTORY!/, /Rematch offered/);
    await expectFit(guest, /DEFEAT!/, /Waiting for/);
  });

  test("Snakepit for eight, through a cut", async () => {
    const bots = Array(6).fill("random");
    const { screens, advance } = await openTable("snakepit", people, { bots });
    const [host, guest] = screens;
    await expectFit(guest, /YOU/, /Get ready/);
    host.door.isBlocked = true;
    await host.door.cut();
    await advance(3000);
    await expectFit(guest, /Away: W/);
    await expectFit(host, /Reconnecting/);
  });
});
