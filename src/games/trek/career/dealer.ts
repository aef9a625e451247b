// Decides each mission's rank: the one asked for, the next after a win, or a choice from the record.

import { YOU } from "../../../engine/record.ts";
import type { Dealer } from "../../../kit/play.ts";
import type { Services } from "../../../kit/services.ts";
import type { Settings } from "../../../kit/settings.ts";
import { type Lines, sayAll } from "../../../kit/terminal.ts";
import { RANK } from "../settings.ts";
import { highestWon, LAST_RANK, rankAfter, rankReached } from "../standing.ts";
import { type CareerMemory, highestWonBefore } from "./memory.ts";
import { RANKS } from "./rules/ranks.ts";
import type { Career, CareerView, Rank } from "./rules/types.ts";
import { type Ceremony, ceremonyScreen } from "./screen/ceremony.ts";
import { recordScreen } from "./screen/record-screen.ts";
import { describePosting, farewell, type Posting, postingsOf } from "./service-record.ts";
import { BRIEFINGS, PRICE_OF_HELP, taskAt } from "./wording/briefings.ts";

export class CareerDealer implements Dealer<Career> {
  readonly #settings: Settings;
  readonly #services: Services<Career>;
  /** As it was when the last mission was dealt. */
  #highestWon: number;
  #last: CareerView | undefined;

  constructor(settings: Settings, services: Services<Career>, memory: unknown) {
    this.#settings = settings;
    this.#services = services;
    this.#highestWon = highestWonBefore(memory) ?? LAST_RANK;
  }

  async deal() {
    const rank = await (this.#last ? this.#rankAfterMission(this.#last) : this.#firstRank());
    this.#highestWon = highestWon(this.#services.results()) ?? 0;
    return rank && { setup: { rank }, players: [YOU] };
  }

  finished(table: { view(): CareerView }): void {
    this.#last = table.view();
  }

  memory(): CareerMemory {
    return { highestWon: this.#highestWon };
  }

  async #firstRank(): Promise<Rank | undefined> {
    return this.#settings.get(RANK) ?? this.#choose(rankReached(this.#services.results()));
  }

  async #rankAfterMission({ rank, ending }: CareerView): Promise<Rank | undefined> {
    if (ending !== "won") return rank;
    const next = rankAfter(rank);
    if (!this.#wasPromotedBy(rank)) return next ?? this.#choose(rank);
    if (next) return (await this.#celebrate(promotionTo(next))) ? next : this.#choose(next);

    const paragraphs = farewell(this.#postings(rank));
    await this.#celebrate({
      headline: "The war is won",
      rank,
      isNewRank: false,
      paragraphs,
      next: "Service record",
    });
    return this.#choose(rank);
  }

  /** By the mission just won, and not by another that was flown while it lay saved. */
  #wasPromotedBy(rank: Rank): boolean {
    const results = this.#services.results();
    const before = Math.max(this.#highestWon, highestWon(results.slice(0, -1)) ?? 0);
    return rank > before && highestWon(results) === rank;
  }

  /** Plain mode has named the promotion already, and its next mission opens with the briefing. */
  async #celebrate(ceremony: Ceremony): Promise<boolean> {
    const { terminal } = this.#services;
    if (terminal.kind === "screen") return terminal.stage.show(ceremonyScreen(ceremony));
    if (!ceremony.isNewRank) sayAll(terminal.lines, ceremony.paragraphs);
    return true;
  }

  /** A script is not asked, and flies the suggested rank. */
  async #choose(suggested: Rank): Promise<Rank | undefined> {
    const { terminal } = this.#services;
    const postings = this.#postings(suggested);
    if (terminal.kind === "screen") return terminal.stage.show(recordScreen(postings, suggested));
    if (!terminal.spoken && !terminal.lines.hasTypist) return suggested;
    return chooseInWords(terminal.lines, postings, suggested);
  }

  #postings(suggested: Rank): Posting[] {
    const results = this.#services.results();
    const reached = rankReached(results);
    return postingsOf(results, suggested > reached ? suggested : reached);
  }
}

function promotionTo(rank: Rank): Ceremony {
  const paragraphs = [BRIEFINGS[rank].teaches, taskAt(rank)];
  return {
    headline: `Promoted to ${RANKS[rank].title}`,
    rank,
    isNewRank: true,
    paragraphs,
    next: "Fly the mission",
  };
}

async function chooseInWords(
  lines: Lines,
  postings: readonly Posting[],
  suggested: Rank,
): Promise<Rank | undefined> {
  const open = postings.filter(({ isOpen }) => isOpen).map(({ rank }) => rank);
  sayAll(lines, [
    "Your service record:",
    ...postings.map(describePosting),
    "A win promotes you.",
    PRICE_OF_HELP,
  ]);
  if (open.length === 1) return suggested;
  while (true) {
    const line = await lines.ask(
      `Rank to fly, from 1 to ${open.length}, or nothing for ${suggested}: `,
    );
    if (line === undefined) lines.say("");
    const answer = line?.trim().toLowerCase() ?? "quit";
    if (answer === "") return suggested;
    if (["q", "quit", "back"].includes(answer)) return undefined;
    const rank = open.find((each) =>
      [String(each), RANKS[each].title.toLowerCase()].includes(answer),
    );
    if (rank) return rank;
    lines.say(`You have reached rank ${open.length}. Type a number up to that, or quit to leave.`);
  }
}
