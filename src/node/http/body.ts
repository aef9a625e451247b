import type { IncomingMessage } from "node:http";

/** The text of a request or a reply. Undefined as soon as it is known to be over `maxBytes`. */
export function readBody(message: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    message.on("error", reject);
    if (Number(message.headers["content-length"]) > maxBytes) return resolve(undefined);
    message.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > maxBytes) resolve(undefined);
      else chunks.push(chunk);
    });
    message.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
  });
}
