import { expect, test, vi } from "vitest";
import { FakeClock } from "../../../../test/support/stage.ts";
import { pacedInput } from "./input-pace.ts";

function paced() {
  const [clock, delivered, overflowed] = [new FakeClock(), [], vi.fn()];
  const hear = pacedInput((event) => delivered.push(event), clock, overflowed);
  const send = (count, type) => {
    for (let at = 0; at < count; at++) hear({ type, at });
  };
  return { clock, delivered, overflowed, send };
}

test("a burst of keys goes at once, and the rest follow in order, with none lost", async () => {
  const { clock, delivered, send } = paced();
  send(400, "key");
  expect(delivered).toHaveLength(200);
  await clock.advance(1000);
  expect(delivered).toHaveLength(300);
  await clock.advance(1000);
  expect(delivered.map(({ at }) => at)).toEqual([...Array(400).keys()]);
});

test("a wheel that spins on keeps the next key waiting for only a moment", async () => {
  const { clock, delivered, send } = paced();
  send(1000, "wheel");
  send(1, "key");
  await clock.advance(20);
  expect(delivered.at(-1).type).toBe("key");
});

test("only so many can wait", () => {
  const { overflowed, send } = paced();
  send(5200, "key");
  expect(overflowed).not.toHaveBeenCalled();
  send(1, "key");
  expect(overflowed).toHaveBeenCalledOnce();
});
