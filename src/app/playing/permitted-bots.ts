import { isOutsidePlayer, recordedName } from "../../engine/bot-choice.ts";
import type { Player } from "../../engine/record.ts";
import type { Playable } from "../../kit/game.ts";
import type { Visit } from "../visit.ts";
import type { LocalGame } from "./game-keeper.ts";
import type { OutsideSeats } from "./outside-seats.ts";

/** The only programs and addresses that may play in a sitting: those named or agreed to. */
export class PermittedBots {
  readonly #visit: Visit;
  readonly #game: Playable;
  /** Each in full, by its name in a record. */
  readonly #permitted = new Map<string, string>();
  /** After a resume they are a save's, which may be anyone's. */
  #areSettingsOwn = true;

  constructor(visit: Visit, game: Playable) {
    this.#visit = visit;
    this.#game = game;
  }

  /** From now on, the player is asked about any bot but those `agreed` to. */
  resume(agreed: readonly string[]): void {
    this.#areSettingsOwn = false;
    this.#permit(agreed);
  }

  async mayPlay(players: readonly Player[]): Promise<boolean> {
    const bots = players.filter(isOutsidePlayer).map(({ name }) => name);
    const unknown = bots.filter((bot) => this.#permitted.get(recordedName(bot)) !== bot);
    if (unknown.length === 0) return true;
    const { agreesTo, lentTo } = await import("./consent.ts");
    lentTo(this.#visit);
    if (!this.#areSettingsOwn && !(await agreesTo(this.#visit, this.#game, unknown))) return false;
    this.#permit(unknown);
    return true;
  }

  /** Undefined for a game that has no outside bot. */
  async seat(local: LocalGame): Promise<OutsideSeats | undefined> {
    if (!local.players.some(isOutsidePlayer)) return undefined;
    const { OutsideSeats } = await import("./outside-seats.ts");
    return OutsideSeats.open(this.#visit, this.#game, local, this.#permitted);
  }

  #permit(bots: readonly string[]): void {
    for (const bot of bots) this.#permitted.set(recordedName(bot), bot);
  }
}
