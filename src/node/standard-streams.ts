// Mends two faults in how Node treats the descriptors that it is started with.

import { closeSync, fstatSync, writeFileSync } from "node:fs";
import { isatty } from "node:tty";

const STANDARD_DESCRIPTORS = [0, 1, 2];

/** Node ignores a short write to a file, which is how a full disk first shows itself. */
export function reportShortWrites(): void {
  const { stdout } = process;
  if (stdout.isTTY || !fstatSync(stdout.fd).isFile()) return;
  stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      return done(error instanceof Error ? error : new Error(String(error)));
    }
    done();
  };
}

/** Whether the output went to a terminal whose window has since been closed. */
export function hasLostTerminal(): boolean {
  return process.stdout.isTTY && !isatty(process.stdout.fd);
}

/**
 * As it exits, Node resets every terminal that is still open, and aborts if one has gone. After a
 * hang-up, one that is still there may go at any moment.
 */
export function closeLostTerminals(isHangUp: boolean): void {
  for (const descriptor of STANDARD_DESCRIPTORS) {
    const isDevice = fstatSync(descriptor).isCharacterDevice();
    if (isDevice && (isHangUp || !isatty(descriptor))) closeSync(descriptor);
  }
}
