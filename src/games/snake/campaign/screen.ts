import type { Outcome } from "../../../engine/rules.ts";
import { drawField } from "../../../field/drawing/field.ts";
import type { Layout } from "../../../field/drawing/layout.ts";
import type { Picture } from "../../../field/drawing/picture.ts";
import type { ResultCard, ScreenSession } from "../../../kit/play.ts";
import type { Next } from "../../../kit/services.ts";
import { placeAmongBests } from "../../../kit/standing.ts";
import type { Canvas, Line, Span } from "../../../ui/canvas.ts";
import type { Rect } from "../../../ui/geometry.ts";
import type { Key } from "../../../ui/keys.ts";
import type { Hint, TouchControls } from "../../../ui/screen.ts";
import { capitalised } from "../../../ui/text.ts";
import { button } from "../../../ui/touch.ts";
import { bonusesIn, CAMPAIGN, medalsWon } from "../progress.ts";
import { SnakeScreen } from "../screen/screen.ts";
import { type Bar, figure, longestIn, muted } from "../screen/words.ts";
import { drawHalfField, isHalved, layOutLevel } from "./half-field.ts";
import type { Campaign } from "./types.ts";
import { bonusGauges, countdown, inColorOf, nextNeed, stars } from "./words.ts";

/** For how many steps the bar tells of a bonus that was eaten. */
const NEWS_STEPS = 10;

interface WayOut extends Hint {
  readonly press: string;
  readonly next: Next;
}

const RETRY: WayOut = { keys: "R", does: "retry", press: "r", next: "restart" };
const LEVELS: WayOut = { keys: "Tab", does: "levels", press: "tab", next: "choose" };

/** Snake's screen, with a target, bonuses and medals, and with no autopilot. */
export class CampaignScreen extends SnakeScreen {
  readonly #session: ScreenSession<Campaign>;

  constructor(session: ScreenSession<Campaign>) {
    super({ ...session, autopilot: undefined });
    this.#session = session;
  }

  override key(key: Key): void {
    const way = this.#waysOut.find(({ press }) => press === key.name);
    if (way) this.#session.quit(way.next);
    else super.key(key);
  }

  override hints(): readonly Hint[] {
    return [...super.hints(), ...this.#waysOut];
  }

  override touch(): TouchControls {
    const { rows, swipes } = super.touch();
    const ways = this.#waysOut.map(({ does, press }) => button(capitalised(does), press));
    return { swipes, rows: [...rows.slice(0, -1), [...(rows.at(-1) ?? []), ...ways]] };
  }

  protected override layOut(canvas: Canvas): Layout {
    return layOutLevel(this.#session.table.view().map, canvas);
  }

  protected override drawField(canvas: Canvas, layout: Layout, window: Rect, plain: Picture): void {
    const { bonus } = this.#session.table.view();
    const picture = bonus ? { ...plain, bonus: { at: bonus.at, digit: countdown(bonus) } } : plain;
    if (isHalved(layout)) drawHalfField(canvas.region(layout.area), picture);
    else drawField(canvas, layout, window, picture);
    if (this.#isWaiting && !layout.scrolls) this.#drawGoal(canvas, layout.area);
  }

  protected override bar(): Bar {
    const { level, eaten, score } = this.#session.table.view();
    const food = `${eaten}/${level.target}`;
    const tally = [...figure("Food", food), ...figure("Score", score)];
    const best = this.best === undefined ? "" : `Best ${this.best} `;
    const tight: Span[] = [
      [`●${food}`, { bold: true }],
      ...figure("Score", score),
      [best, { color: "muted" }],
    ];
    return {
      captions: this.#captions(),
      tallies: [[...tally, ...figure("Best", this.best)], tight, tight.slice(0, -1)],
    };
  }

  protected override card(outcome: Outcome): ResultCard {
    const { level, score, eaten, catches } = this.#session.table.view();
    const medal = outcome.winner === 0 ? medalsWon(level, score).at(-1) : undefined;
    if (!medal) {
      return {
        result: "lost",
        headline: "CRASHED!",
        lines: [
          `The snake ${outcome.reason}.`,
          [[`Ate ${eaten} of ${level.target}`, { bold: true }]],
          nextNeed(level, this.best),
        ],
      };
    }
    const place = placeAmongBests(this.#session, score);
    const isKept = this.#session.origin === "replay" || !this.#session.unranked();
    return {
      result: "won",
      headline: `LEVEL ${level.number} CLEARED!`,
      lines: [
        [
          ...stars(level, score),
          inColorOf(medal, ` ${medal.name.toUpperCase()} `),
          ` ${score} points`,
        ],
        muted(`Caught ${catches.length} of ${bonusesIn(level)} bonuses`),
        ...(place ? [muted(place)] : []),
        isKept
          ? nextNeed(level, Math.max(score, this.best ?? 0))
          : muted("So the medal is not kept"),
      ],
    };
  }

  get #isWaiting(): boolean {
    const { ticking, table } = this.#session;
    return ticking?.isTicking === false && !table.outcome();
  }

  /** Only before the first step and after the last, so that no game is left half played. */
  get #waysOut(): WayOut[] {
    const { table, controls } = this.#session;
    if (!controls) return [];
    if (this.result()) return table.outcome()?.winner === 0 ? [RETRY, LEVELS] : [LEVELS];
    return this.#isWaiting && table.view().steps === 0 ? [LEVELS] : [];
  }

  #captions(): Line[] {
    const { table } = this.#session;
    const { level, bonus, catches, steps } = table.view();
    const caught = catches.at(-1);
    const name = `Level ${level.number}`;
    const names = [`${name} · ${level.map}`, name].map(muted);
    if (table.outcome()) return names;
    if (bonus) return bonusGauges(bonus);
    if (caught && steps < caught.step + NEWS_STEPS) {
      return [[[`Bonus +${caught.points}`, { color: "good", bold: true }]]];
    }
    return [[[`${name} · `, { color: "muted" }], ...nextNeed(level, this.best)], ...names];
  }

  /** Under the map if there is room, or else in its border. */
  #drawGoal(canvas: Canvas, map: Rect): void {
    const { level, head, height } = this.#session.table.view();
    const y = Math.min(map.y + map.height, canvas.height - 1);
    if (y < map.y + map.height && head.y === height - 1) return;
    const need = nextNeed(level, this.best);
    const names = [
      `Level ${level.number} of ${CAMPAIGN.length} · ${level.map}`,
      `Level ${level.number} · ${level.map}`,
      `Level ${level.number}`,
    ];
    const wordings = names.map((name): Line => [[` ${name}`, { bold: true }], " · ", ...need, " "]);
    canvas.centre(y, longestIn(map.width - 2, wordings));
  }
}
