import { expect, test } from "vitest";
import { qrPicture } from "./qr-picture.ts";

const LINK = "http://192.168.1.20:7450/#room=482-913-7756";

test("a classroom's link leaves room for the words on 24 lines", () => {
  expect(qrPicture(LINK, { colorDepth: 1, hasBlocks: true })).toHaveLength(17);
});
