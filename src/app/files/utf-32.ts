// UTF-32, which browsers do not decode.

const SAMPLE_BYTES = 4096;
const BYTE_ORDER_MARK = 0xfeff;
const LAST_CODE_POINT = 0x10ffff;
const REPLACEMENT = 0xfffd;
/** Few enough to pass as the arguments of one call. */
const BYTES_AT_ONCE = 16_384;

/** Undefined unless the bytes are UTF-32, by their mark or because nothing else reads as it. */
export function utf32Order(bytes: Uint8Array): "utf-32le" | "utf-32be" | undefined {
  const isInOrder = (littleEndian: boolean): boolean => {
    const codes = codesOf(bytes.subarray(0, SAMPLE_BYTES), littleEndian);
    if (codes[0] === BYTE_ORDER_MARK) return true;
    const areCharacters = codes.every((code) => code > 0 && code <= LAST_CODE_POINT);
    return bytes.length % 4 === 0 && codes.length > 1 && areCharacters;
  };
  if (isInOrder(true)) return "utf-32le";
  return isInOrder(false) ? "utf-32be" : undefined;
}

/** If `encoding` does not end in LE or BE, the bytes decide. */
export function decodeUtf32(bytes: Uint8Array, encoding: string): string {
  const order = /[lb]e$/i.test(encoding) ? encoding : (utf32Order(bytes) ?? "");
  const littleEndian = !/be$/i.test(order);
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    const codes = codesOf(bytes.subarray(start, start + BYTES_AT_ONCE), littleEndian);
    const valid = codes.map((code) => (code <= LAST_CODE_POINT ? code : REPLACEMENT));
    pieces.push(String.fromCodePoint(...valid));
  }
  return pieces.join("");
}

function codesOf(bytes: Uint8Array, littleEndian: boolean): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const codes: number[] = [];
  for (let at = 0; at + 4 <= bytes.length; at += 4) codes.push(view.getUint32(at, littleEndian));
  return codes;
}
