// What follows the last shot: the debrief, the series' new score, and the way to the review.

import type { Outcome } from "../../../engine/rules.ts";
import type { ScreenSession } from "../../../kit/play.ts";
import type { Peer } from "../online/peer.ts";
import type { Battleship } from "../rules/types.ts";
import { earlierWinsOf, seriesScore, type Wins } from "../series-score.ts";
import type { Narrator } from "../wording.ts";
import { Debrief } from "./debrief.ts";
import type { Story } from "./story.ts";

export class Aftermath {
  readonly earlierWins: Wins;
  readonly #session: ScreenSession<Battleship>;
  readonly #narrator: Narrator;
  readonly #story: Story;
  readonly #peer: Peer | undefined;
  #debrief: Debrief | undefined;
  #isOpeningReview = false;

  constructor(
    session: ScreenSession<Battleship>,
    narrator: Narrator,
    story: Story,
    peer: Peer | undefined,
  ) {
    this.#session = session;
    this.#narrator = narrator;
    this.#story = story;
    this.#peer = peer;
    this.earlierWins = peer?.earlierWins ?? earlierWinsOf(session);
  }

  /** Undefined until the last shot has landed. */
  get debrief(): Debrief | undefined {
    const { table, scene } = this.#session;
    const outcome = table.outcome();
    if (!outcome || this.#story.barrage) return undefined;
    this.#debrief ??= new Debrief(
      table,
      outcome,
      this.#narrator,
      this.#story,
      this.#mayThink ? scene : undefined,
      this.#peer,
      this.#standingAfter(outcome),
    );
    return this.#debrief;
  }

  /** This game counts only once its debrief is on show. */
  get series(): Wins | undefined {
    return seriesScore(this.earlierWins, this.debrief && this.#session.table.outcome());
  }

  /** A replay offers the review itself. */
  get canReview(): boolean {
    const { table, origin } = this.#session;
    if (!this.debrief || origin === "replay") return false;
    return this.#mayThink && table.events.some(({ type }) => type === "fired");
  }

  /** While the review loads, a quick Enter must start no new game under it. */
  get isOpeningReview(): boolean {
    return this.#isOpeningReview;
  }

  async review(): Promise<void> {
    if (this.#isOpeningReview) return;
    this.#isOpeningReview = true;
    const { reviewScreen } = await import("../review/screen.ts");
    this.#isOpeningReview = false;
    await this.#session.scene.show(reviewScreen(this.#session.table));
  }

  /** A local game is saved when it is left, so a player may well expect that of a series too. */
  #standingAfter(outcome: Outcome): string | undefined {
    const wins = seriesScore(this.earlierWins, outcome);
    if (!wins) return undefined;
    const standing = this.#narrator.series(wins);
    return this.#peer || this.#session.inRoom ? standing : `${standing} Leaving ends it.`;
  }

  /** The admiral's count and the review take up to seconds, in steps that would delay a room's ticks. */
  get #mayThink(): boolean {
    return !this.#session.inRoom?.sharesThread;
  }
}
