// Ratings from duels. Each bot has a strength, and beats another with a chance that depends only on
// the difference. The ratings are the strengths that make the results likeliest.

import { Matrix } from "./matrix.ts";
import { Meetings } from "./meetings.ts";
import { type Finished, resultsByBot } from "./results.ts";
import { range } from "./schedule.ts";
import { margin95, mean, type Ratings, sum } from "./statistics.ts";

/** Elo's scale, on which a lead of 400 means odds of ten to one. */
const MEAN_ELO = 1500;
const ELO_PER_STRENGTH = 400 / Math.LN10;

/** Each bot is given this much of a draw, shared among its rivals, so a perfect score is finite. */
const IMAGINED_DRAWS = 0.5;
/** Results that never varied could have, so each bot's are given up to this much scatter. */
const IMAGINED_SCATTER = 0.5;

const MOST_STEPS = 200;
const LONGEST_STEP = 2;
const CLOSE_ENOUGH = 1e-8;
const HALVINGS = 24;

/** For each pair, with the imagined draws: how many games, and the row's points from them. */
interface Score {
  readonly games: Matrix;
  readonly points: Matrix;
}

export function bradleyTerry(played: readonly Finished[], botCount: number): Ratings {
  const meetings = new Meetings(played, botCount);
  const games = new Matrix(botCount, (a, b) =>
    a === b ? 0 : meetings.games.at(a, b) + IMAGINED_DRAWS / (botCount - 1),
  );
  const points = new Matrix(botCount, (a, b) => (games.at(a, b) + meetings.leads.at(a, b)) / 2);
  const strengths = likeliestStrengths({ games, points });
  const covariance = covarianceOf(meetings, games, strengths);

  const anchors = anchorsOf(played, botCount);
  const zero = mean(anchors.map((anchor) => strengths[anchor] ?? 0));
  const withZero = (bot: number): number => mean(anchors.map((each) => covariance.at(bot, each)));
  const varianceOfZero = mean(anchors.map(withZero));
  return {
    of(bot) {
      const variance = covariance.at(bot, bot) - 2 * withZero(bot) + varianceOfZero;
      const errors = margin95(Math.max(1, meetings.deals.rowSum(bot)));
      const eloAt = (side: number): number => {
        const reach = side && errorsToward(side, errors, bot, { games, points }, strengths);
        const strength = (strengths[bot] ?? 0) - zero + side * reach * Math.sqrt(variance);
        return MEAN_ELO + ELO_PER_STRENGTH * strength;
      };
      return { rating: eloAt(0), low: eloAt(-1), high: eloAt(1) };
    },
    differ: (a, b) => meetings.differ(a, b),
  };
}

/**
 * The bots whose mean is 1500. One that won everything or nothing could be any distance from the
 * rest, so it is left out, lest it blur all their ratings.
 */
export function anchorsOf(played: readonly Finished[], botCount: number): number[] {
  const anchors = resultsByBot(played, botCount).flatMap((results, bot) => {
    const hasScored = results.some(({ result }) => result === "won" || result === "drawn");
    const hasDropped = results.some(({ result }) => result !== "won");
    return hasScored && hasDropped && results.some(({ answered }) => answered) ? bot : [];
  });
  return anchors.length > 1 ? anchors : range(0, botCount);
}

/** Newton's method: move the strengths until each bot is expected to take the points that it took. */
function likeliestStrengths({ games, points }: Score): number[] {
  const bots = range(0, games.size);
  let strengths = bots.map(() => 0);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const surplus = bots.map((a) =>
      sum(bots.map((b) => points.at(a, b) - games.at(a, b) * chanceOf(strengths, a, b))),
    );
    const step = responseOf(informationOf(games, strengths)).timesVector(surplus);
    const length = Math.max(...step.map(Math.abs));
    const scale = Math.min(1, LONGEST_STEP / length);
    strengths = strengths.map((strength, bot) => strength + scale * (step[bot] ?? 0));
    if (length < CLOSE_ENOUGH) break;
  }
  return strengths;
}

function chanceOf(strengths: readonly number[], a: number, b: number, boost = 0): number {
  return 1 / (1 + Math.exp((strengths[b] ?? 0) - (strengths[a] ?? 0) - boost));
}

/** How much each pair's games say of the difference between them. Close games say the most. */
function informationOf(games: Matrix, strengths: readonly number[]): Matrix {
  return new Matrix(
    games.size,
    (a, b) => games.at(a, b) * chanceOf(strengths, a, b) * chanceOf(strengths, b, a),
  );
}

/** How far each strength moves for each point of surplus. */
function responseOf(information: Matrix): Matrix {
  const { size } = information;
  const byBot = laplacian(information);
  // Results fix only differences. The same amount added to every cell fixes the mean.
  return new Matrix(size, (a, b) => byBot.at(a, b) + 1 / size).inverse();
}

/** Turns weights on pairs into a matrix on bots, in which one's gain is the other's loss. */
function laplacian(weights: Matrix): Matrix {
  return new Matrix(weights.size, (a, b) => (a === b ? weights.rowSum(a) : -weights.at(a, b)));
}

/**
 * The "sandwich" estimate, which takes the noise from the results themselves. The model's own
 * would be too large where games are drawn, or where the deal or the seat decides them.
 */
function covarianceOf(meetings: Meetings, games: Matrix, strengths: readonly number[]): Matrix {
  const information = informationOf(games, strengths);
  const known = strengths.map((_, bot) => information.rowSum(bot));
  const noise = new Matrix(games.size, (a, b) => {
    const imagined = Math.min(1, IMAGINED_SCATTER / Math.min(known[a] ?? 0, known[b] ?? 0));
    // A point is half a lead, and so its scatter is a quarter.
    const seen = meetings.scatterAround(a, b, 2 * chanceOf(strengths, a, b) - 1) / 4;
    return seen + imagined * information.at(a, b);
  });
  const response = responseOf(information);
  return response.times(laplacian(noise)).times(response);
}

/**
 * How many standard errors a bot's interval reaches on one side, -1 or 1: `errors`, or fewer where
 * the results rule that out sooner, as twenty wins running rule out a low strength.
 */
function errorsToward(
  side: number,
  errors: number,
  bot: number,
  { games, points }: Score,
  strengths: readonly number[],
): number {
  const overRivals = (term: (rival: number) => number): number =>
    sum(range(0, games.size).map(term));
  const known = overRivals(
    (rival) =>
      games.at(bot, rival) * chanceOf(strengths, bot, rival) * chanceOf(strengths, rival, bot),
  );
  const logLikelihood = (reach: number): number => {
    const boost = (side * reach) / Math.sqrt(known);
    return overRivals(
      (rival) =>
        points.at(bot, rival) * Math.log(chanceOf(strengths, bot, rival, boost)) +
        points.at(rival, bot) * Math.log(chanceOf(strengths, rival, bot, -boost)),
    );
  };
  const least = logLikelihood(0) - errors ** 2 / 2;
  let [near, far] = [0, errors];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (near + far) / 2;
    if (logLikelihood(middle) > least) near = middle;
    else far = middle;
  }
  return far;
}
