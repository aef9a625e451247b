// Ratings in a game for one. Bots are compared only on the same deal, so its luck cancels out. A
// bot's rating is the percentage of its rivals that it outdoes on a deal, a tie counting half.

import { compareResults, type Finished, type SeatResult, sharedDeals } from "./results.ts";
import { range } from "./schedule.ts";
import { type Estimate, margin95, mean, type Ratings, scatter, sum } from "./statistics.ts";

/** With fewer, luck gives one of two equals every deal more than once in twenty. */
const FEWEST_DEALS = 6;
const UNKNOWN: Estimate = { rating: 50, low: 0, high: 100 };

/** While play goes on, a bot is compared with those that have met the deal so far. */
export function pairedRatings(games: readonly Finished[], botCount: number): Ratings {
  const deals = sharedDeals(games).map(sharesOutdone);
  const byBot = range(0, botCount).map((bot) => deals.flatMap((shares) => shares.get(bot) ?? []));
  // Results that never varied could have, so each bot is imagined to have moved one place once.
  const onePlace = 1 / (botCount - 1);
  return {
    of: (bot) => estimateOf(byBot[bot] ?? [], onePlace),
    differ(a, b) {
      const leads = deals
        .filter((shares) => shares.has(a) && shares.has(b))
        .map((shares) => (shares.get(a) ?? 0) - (shares.get(b) ?? 0));
      const variance = (scatter(leads) + onePlace ** 2) / (leads.length - 1);
      const reach = margin95(leads.length - 1) * Math.sqrt(variance / leads.length);
      return leads.length >= FEWEST_DEALS && Math.abs(mean(leads)) > reach;
    },
  };
}

function sharesOutdone(byBot: ReadonlyMap<number, SeatResult>): Map<number, number> {
  const results = [...byBot.values()];
  const shareOf = (own: SeatResult): number => {
    const points = sum(results.map((other) => (Math.sign(compareResults(own, other)) + 1) / 2));
    // That counted a tie with itself.
    return (points - 0.5) / (results.length - 1);
  };
  return new Map([...byBot].map(([bot, own]) => [bot, shareOf(own)]));
}

/** Wilson's interval, which stays within 0 to 100, for as many coin tosses as would be this steady. */
function estimateOf(shares: readonly number[], onePlace: number): Estimate {
  const [deals, share] = [shares.length, mean(shares)];
  if (deals === 0) return UNKNOWN;
  if (deals === 1) return { ...UNKNOWN, rating: 100 * share };
  const coinScatter = deals * share * (1 - share) + onePlace;
  const tosses = (deals * coinScatter) / (scatter(shares) + onePlace ** 2);
  const pull = margin95(deals - 1) ** 2 / tosses;
  const middle = (share + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return {
    rating: 100 * share,
    low: 100 * Math.max(0, Math.min(share, middle - margin)),
    high: 100 * Math.min(1, Math.max(share, middle + margin)),
  };
}
