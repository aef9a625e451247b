// Who a client is, and whether they know the code. A key makes a player; without one, a guest.

import ssh2, { type AuthContext, type AuthenticationType, type PublicKeyAuthContext } from "ssh2";
import { MAX_CODE_LENGTH } from "../../../net/limits.ts";
import { fingerprintOf } from "./host-key.ts";
import { MAX_WRONG_CODES } from "./limits.ts";

/** A client tries its keys first, and so is a guest only if it has none. */
const EVERY_WAY: AuthenticationType[] = ["publickey", "keyboard-interactive", "password"];
const BY_CODE: AuthenticationType[] = ["keyboard-interactive", "password"];

const MAX_STEPS = 40;
/** A key can be made to take long to check. A client signs with just one, since any will do. */
const MAX_SIGNATURES = 3;
/** Enough for RSA of 16,384 bits. */
const MAX_KEY_BYTES = 2200;

const REMARKS = {
  first: "This Parlor room has a code. Whoever runs it can tell you.",
  wrong: "That is not the code.",
  busy: "Too many wrong codes have come from your address. Wait a minute, and try again.",
};

export interface Visitor {
  /** The fingerprint of the key that they have shown to be theirs. */
  readonly key: string | undefined;
  readonly username: string;
}

export interface Doorman {
  needsCode(key: string | undefined): boolean;
  check(guess: string): Promise<"right" | "wrong" | "busy">;
  hangUp(): void;
}

export class SignIn {
  readonly #doorman: Doorman;
  #key: string | undefined;
  #steps = 0;
  #signatures = 0;
  #wrongCodes = 0;
  #remark: keyof typeof REMARKS = "first";
  /** Set once they are let in. */
  visitor: Visitor | undefined;

  constructor(doorman: Doorman) {
    this.#doorman = doorman;
  }

  async hear(request: AuthContext): Promise<void> {
    const hasHadEnough = ++this.#steps > MAX_STEPS || this.#wrongCodes >= MAX_WRONG_CODES;
    if (hasHadEnough) return this.#doorman.hangUp();
    if (request.method === "publickey") return this.#hearKey(request);
    if (request.method !== "password" && request.method !== "keyboard-interactive") {
      return request.reject(EVERY_WAY);
    }
    if (!this.#doorman.needsCode(this.#key)) return this.#letIn(request);
    if (request.method === "password") return this.#hearCode(request, request.password);
    const answers = await new Promise<string[] | Error>((resolve) =>
      request.prompt({ prompt: "Code: ", echo: true }, "", REMARKS[this.#remark], resolve),
    );
    // An error means that the client has gone on to another way.
    if (Array.isArray(answers)) await this.#hearCode(request, answers[0] ?? "");
  }

  #hearKey(request: PublicKeyAuthContext): void {
    const { signature, blob, hashAlgo } = request;
    const { data } = request.key;
    const isTooMuch =
      data.length > MAX_KEY_BYTES || (signature && ++this.#signatures > MAX_SIGNATURES);
    const key = isTooMuch ? undefined : ssh2.utils.parseKey(data);
    if (!key || key instanceof Error) request.reject(EVERY_WAY);
    // Without a signature, the client only asks whether such a key would do.
    else if (!signature) request.accept();
    // `verify` may also return an error.
    else if (!blob || key.verify(blob, signature, hashAlgo) !== true) request.reject(EVERY_WAY);
    else {
      this.#key = fingerprintOf(key);
      if (this.#doorman.needsCode(this.#key)) request.reject(BY_CODE, true);
      else this.#letIn(request);
    }
  }

  async #hearCode(request: AuthContext, guess: string): Promise<void> {
    const verdict = await this.#doorman.check(guess.slice(0, MAX_CODE_LENGTH + 1));
    if (verdict === "right") return this.#letIn(request);
    this.#remark = verdict;
    request.reject(++this.#wrongCodes < MAX_WRONG_CODES ? BY_CODE : []);
  }

  #letIn(request: AuthContext): void {
    this.visitor = { key: this.#key, username: request.username };
    request.accept();
  }
}
