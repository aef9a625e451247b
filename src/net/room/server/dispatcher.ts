// Takes each request to the part of the room that it is for.

import { PROTOCOL_VERSION } from "../limits.ts";
import type { Invitation } from "../news.ts";
import { Refusal } from "../refusal.ts";
import type { Hello, Request } from "../requests.ts";
import type { Connection, Handler } from "./connection.ts";
import type { Member } from "./member.ts";
import type { Parts } from "./parts.ts";
import { isGuest } from "./roster.ts";

export class Dispatcher implements Handler {
  invitation: Invitation | undefined;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async handle(connection: Connection, request: Request): Promise<void> {
    const { roster, reception, chat, results, tables, bulletins } = this.#parts;
    if (request.type === "ping") return connection.send({ type: "pong" });
    const isInside = roster.inside.has(connection);
    if (request.type === "hello") {
      if (isInside) throw new Refusal("not-now", "You are in the room already.");
      if (connection.isOpen) await reception.checkCode(connection, request);
      if (connection.isOpen) this.#enter(connection, request);
      return;
    }
    const member = roster.inside.get(connection);
    if (!member) {
      throw new Refusal("not-now", isInside ? "A display can only look." : "Say hello first.");
    }
    if (request.type === "say") return chat.say(member, request.text);
    if (request.type === "kept") return results.kept(member.id, request.record);
    if (request.type === "rename") this.#rename(connection, member, request.name);
    else await tables.handle(member, request);
    if (request.type !== "move" && !roster.isAtPlay(connection)) bulletins.catchUp(connection);
  }

  ended(connection: Connection): void {
    const { roster, reception, tables, bulletins } = this.#parts;
    const member = roster.remove(connection);
    if (!member) return;
    reception.release(member);
    bulletins.changed("room");
    // Nothing would show that a guest who came back was the same one.
    if (isGuest(member.id)) tables.gone(member);
    else tables.dropped(member);
  }

  fault(error: unknown): void {
    this.#parts.report(error);
  }

  welcome(connection: Connection, member: Member | undefined): void {
    connection.send({
      type: "welcome",
      version: PROTOCOL_VERSION,
      name: member?.name ?? "",
      isGuest: !member || isGuest(member.id),
      games: this.#parts.games,
      invitation: this.invitation,
    });
  }

  #enter(connection: Connection, hello: Hello): void {
    const { roster, reception, chat, results, tables, bulletins } = this.#parts;
    const member = reception.register(connection, hello);
    const old = member && roster.present.get(member.id);
    old?.connection.dismiss("replaced", "You came into the room from somewhere else.", false);
    roster.admit(connection, member);
    this.welcome(connection, member);
    if (member) {
      tables.arrived(member);
      chat.catchUp(member);
      results.offer(member.id, connection);
    } else {
      connection.send({ type: "table", table: null, seat: null });
    }
    // Even for a display, since the clocks of any races have moved on.
    bulletins.changed("room");
    bulletins.catchUp(connection);
  }

  #rename(connection: Connection, old: Member, name: string): void {
    const { roster, reception, tables, bulletins } = this.#parts;
    const member = reception.rename(old, name);
    roster.admit(connection, member);
    this.welcome(connection, member);
    tables.renamed(member);
    bulletins.changed("room");
  }
}
