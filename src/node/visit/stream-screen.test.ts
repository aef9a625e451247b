import { PassThrough } from "node:stream";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../test/support/command.ts";
import { Lifetime } from "../../ui/lifetime.ts";
import { systemClock } from "../machine.ts";
import { StreamScreen } from "./stream-screen.ts";

test("a terminal that stops reading is sent no more frames, and then the newest one whole", async () => {
  const [input, output, lifetime] = [
    new PassThrough(),
    new PassThrough(),
    new Lifetime(systemClock),
  ];
  onTestFinished(() => lifetime.end({ why: "left" }));
  const streams = { input, output, writeAside() {} };
  const { stage } = new StreamScreen(streams, lifetime, { colorDepth: 1, usesMouse: false });
  let frame = 0;
  stage.show(() => ({
    draw(canvas) {
      for (let y = 0; y < 20; y++) canvas.text(0, y, `${frame % 10}`.repeat(80));
    },
    key() {},
    hints: () => [],
  }));
  while (frame < 507) {
    frame++;
    stage.pause();
    await Promise.resolve();
  }
  expect(output.writableLength).toBeLessThan(70_000);

  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  output.on("data", (bytes) => emulator.write(bytes));
  const lastRow = () => emulator.buffer.active.getLine(19).translateToString(true);
  await eventually(() => {
    expect(output.writableLength).toBe(0);
    expect(lastRow()).toBe("7".repeat(80));
  });
});
