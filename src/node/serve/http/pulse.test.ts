import { EventEmitter } from "node:events";
import { expect, test, vi } from "vitest";
import { FakeClock } from "../../../../test/support/stage.ts";
import { watchPulse } from "./pulse.ts";

function watched() {
  const clock = new FakeClock();
  const socket = Object.assign(new EventEmitter(), { ping: vi.fn(), terminate: vi.fn() });
  watchPulse(socket, clock);
  return { clock, socket };
}

test("a socket that says nothing for 20 seconds is hung up on", async () => {
  const { clock, socket } = watched();
  await clock.advance(19_999);
  expect(socket.terminate).not.toHaveBeenCalled();
  await clock.advance(1);
  expect(socket.terminate).toHaveBeenCalledOnce();
});

test.each(["pong", "message"])("a %s for each ping keeps it, until it closes", async (sign) => {
  const { clock, socket } = watched();
  socket.ping.mockImplementation(() => socket.emit(sign));
  await clock.advance(1_000_000);
  socket.emit("close");
  await clock.advance(60_000);
  expect(socket.ping).toHaveBeenCalledTimes(200);
  expect(socket.terminate).not.toHaveBeenCalled();
});
