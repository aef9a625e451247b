// Gets a bot from one game to the next: by a rematch if the others want one, or else at a new table.

import type { Visit } from "../../app/visit.ts";
import { Problem } from "../../engine/problem.ts";
import { Unanswered } from "../../net/room/client/line.ts";
import type { RoomClient } from "../../net/room/client/room-client.ts";
import type { TableInfo } from "../../net/room/news.ts";
import type { RequestToSend } from "../../net/room/requests.ts";

const REMATCH_WAIT_MS = 30_000;

type Surroundings = Pick<Visit, "lifetime" | "notify">;

export class BotSeat {
  readonly #visit: Surroundings;
  readonly #client: RoomClient;
  readonly #game: string;
  /** A table is tried once for each time that the room lists it. */
  readonly #tried = new WeakSet<TableInfo>();

  constructor(visit: Surroundings, client: RoomClient, game: string) {
    this.#visit = visit;
    this.#client = client;
    this.#game = game;
    client.listen((change) => {
      if (change === "connection") this.#tellOfConnection();
    });
    // A game in play is kept for a bot that is started again, but nobody should sit down with a ghost.
    visit.lifetime.beforeEnd(() => {
      if (this.#table && this.#table.phase !== "playing") void client.ask({ type: "leave" });
    });
  }

  /** Resolves once a game is in play. Throws a `Problem` if the room will not have it. */
  async take(): Promise<void> {
    for (;;) {
      await this.#until(() => true);
      const table = this.#table;
      if (!table) await this.#ask({ type: "find", game: this.#game });
      else if (table.game !== this.#game || !this.#isSeated) await this.#ask({ type: "leave" });
      else if (table.phase === "playing") return this.#announce(table);
      else if (table.phase === "over") await this.#offerRematch();
      else if (await this.#waitForPlayers(table)) return this.#announce(this.#table ?? table);
    }
  }

  async leave(): Promise<void> {
    await this.#client.ask({ type: "leave" });
  }

  get #table(): TableInfo | undefined {
    return this.#client.state.table;
  }

  get #isSeated(): boolean {
    return this.#client.state.seat !== undefined;
  }

  /** True if its game has begun, though it may be over already, as when the rival left at once. */
  async #waitForPlayers({ id, description, host }: TableInfo): Promise<boolean> {
    const until =
      host === this.#client.state.name
        ? "someone sits down there from the lobby, or another bot joins for this game"
        : `the table is full, or ${host} starts it`;
    this.#visit.notify(
      `Waiting for players at table ${id}: ${description}.\nPlay begins when ${until}.`,
    );
    const isWaiting = (): boolean => this.#table?.phase === "waiting";
    await this.#until(() => !isWaiting() || this.#betterTable() !== undefined);
    const better = isWaiting() && this.#betterTable();
    if (!better) return this.#table !== undefined;
    this.#tried.add(better);
    await this.#client.ask({ type: "sit", table: better.id });
    return this.#table !== undefined && !isWaiting();
  }

  /** Two whose rivals have left could wait for ever, so one who is alone joins the older table. */
  #betterTable(): TableInfo | undefined {
    const own = this.#table;
    if (!own || own.sitters.length > 1 || own.watchers > 0) return undefined;
    return this.#client.state.tables.find(
      (table) =>
        table.id < own.id &&
        table.game === own.game &&
        table.phase === "waiting" &&
        table.sitters.length < table.seats &&
        table.sitters.some(({ kind, presence }) => kind !== "bot" && presence === "here") &&
        !this.#tried.has(table),
    );
  }

  async #offerRematch(): Promise<void> {
    const isOver = (): boolean => this.#table?.phase === "over";
    const hasCompany = (): boolean => this.#others().some(({ presence }) => presence !== "left");
    if (hasCompany() && !(await this.#client.ask({ type: "rematch" }))) {
      if (isOver()) this.#visit.notify(`Waiting up to ${REMATCH_WAIT_MS / 1000} s for a rematch.`);
      const late = new Promise<void>((resolve) => {
        const cancel = this.#visit.lifetime.clock.after(REMATCH_WAIT_MS, resolve);
        void this.#client
          .until(() => !isOver() || !hasCompany())
          .then(cancel)
          .then(resolve);
      });
      await late;
    }
    if (isOver()) await this.#ask({ type: "leave" });
  }

  #others(): TableInfo["sitters"] {
    return this.#table?.sitters.filter((_, seat) => seat !== this.#client.state.seat) ?? [];
  }

  #announce({ id }: TableInfo): void {
    const rivals = this.#others().map(({ name }) => name);
    this.#visit.notify(
      `Playing at table ${id}${rivals.length ? ` against ${rivals.join(", ")}` : ""}.`,
    );
  }

  /** After a cut, `take` looks again at how things stand. */
  async #ask(request: RequestToSend): Promise<void> {
    const refusal = await this.#client.ask(request);
    if (refusal && !(refusal instanceof Unanswered)) throw refusal;
  }

  /** What is known while the room is telling everything again may be only half of it. */
  async #until(isSo: () => boolean): Promise<void> {
    const client = this.#client;
    if (await client.until(() => client.connection === "connected" && isSo())) return;
    throw client.ending ?? new Problem("The room was left.");
  }

  #tellOfConnection(): void {
    const { connection } = this.#client;
    if (connection === "reconnecting") this.#visit.notify("The connection is lost. Trying again.");
    if (connection === "connected") this.#visit.notify("Back in the room.");
  }
}
