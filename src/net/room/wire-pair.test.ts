import { expect, test } from "vitest";
import { wirePair } from "./wire-pair.ts";

const settle = () => new Promise(setImmediate);

function heardAt(wire) {
  const heard = [];
  wire.listen({ received: (message) => heard.push(message), closed: () => heard.push("closed") });
  return heard;
}

test("messages come in order and never at once, and then the close, once, at both ends", async () => {
  const [near, far] = wirePair();
  const [atNear, atFar] = [heardAt(near), heardAt(far)];
  near.send("one");
  near.send("two");
  far.send("back");
  near.close();
  far.close();
  near.send("too late");
  expect([atNear, atFar]).toEqual([[], []]);
  await settle();
  expect(atFar).toEqual(["one", "two", "closed"]);
  expect(atNear).toEqual(["back", "closed"]);
});

test("what nobody listens for is backlog, until someone does", async () => {
  const [near, far] = wirePair();
  near.send("hello");
  await settle();
  expect([near.backlog, far.backlog]).toEqual([5, 0]);
  const heard = heardAt(far);
  await settle();
  expect([heard, near.backlog]).toEqual([["hello"], 0]);
});

test("a listener that throws closes the connection, and its fault is reported", async () => {
  const faults = [];
  const [near, far] = wirePair((error) => faults.push(error.message));
  const atNear = heardAt(near);
  let closes = 0;
  far.listen({
    received() {
      throw new Error("broken");
    },
    closed: () => closes++,
  });
  near.send("one");
  near.send("two");
  await settle();
  expect([faults, atNear, closes]).toEqual([["broken"], ["closed"], 1]);
});
