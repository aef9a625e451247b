// The key by which clients know this server again.

import { createHash } from "node:crypto";
import { join } from "node:path";
import ssh2, { type ParsedKey } from "ssh2";
import { Problem } from "../../../engine/problem.ts";
import { makeFolder } from "../../file-storage.ts";
import { readStored, writeWhole } from "../../files.ts";
import { explain, unlessMissing } from "../../system-error.ts";

export interface HostKey {
  readonly text: string;
  readonly fingerprint: string;
}

/** As `ssh` and `ssh-keygen -l` show it. */
export function fingerprintOf(key: ParsedKey): string {
  const hash = createHash("sha256").update(key.getPublicSSH()).digest("base64");
  return `SHA256:${hash.replace(/=+$/, "")}`;
}

/** Makes one if there is none. A damaged one is left alone, since a new one would alarm every client. */
export function hostKeyIn(folder: string): HostKey {
  const file = join(folder, "host-key");
  let text: string;
  try {
    makeFolder(folder);
    text = unlessMissing(() => readStored(file)) ?? keepNewKey(file);
  } catch (error) {
    throw new Problem(`Cannot keep the SSH host key in ${file}: ${explain(error)}.`);
  }
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error || !key.isPrivateKey()) {
    throw new Problem(
      `${file} is not a private SSH key. Restore it, or delete it to have a new one made, of which every client will warn.`,
    );
  }
  return { text, fingerprint: fingerprintOf(key) };
}

function keepNewKey(file: string): string {
  for (;;) {
    const text = ssh2.utils.generateKeyPairSync("ed25519").private;
    // About 1 in 200 of ssh2's keys fails its own parser.
    if (ssh2.utils.parseKey(text) instanceof Error) continue;
    writeWhole(file, text, { mode: 0o600 });
    return text;
  }
}
