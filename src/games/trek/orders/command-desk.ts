// The conversation between captain and ship, the same on the bridge and in plain mode: it asks
// for missing values, asks again before anything rash, and plays the move.

import { Refused } from "../../../engine/rules.ts";
import type { Controls, Table } from "../../../engine/table.ts";
import { type Advice, advise, scansDue } from "../bots/autopilot.ts";
import { predict } from "../computer/prediction.ts";
import { formatMove, wordsOf } from "../rules/moves.ts";
import type { Move, Trek } from "../rules/types.ts";
import { DAMAGED_ENGINE_DISTANCE } from "../rules/warp.ts";
import { isLearningToScan } from "../wording/coach.ts";
import type { Report } from "../wording/crew.ts";
import { askFor, describeMove } from "../wording/previews.ts";
import { withRemedy } from "../wording/remedies.ts";
import { type Warning, warningsFor } from "../wording/warnings.ts";
import { type Order, readOrder, type Wanted } from "./read-order.ts";

export type Question =
  | { readonly wanted: Wanted; readonly line: string }
  | { readonly wanted: "confirmation"; readonly move: Move };

/** What only the screen or the plain mode can do. */
export type Request = "help" | "quit" | "advice" | "autopilot";

type MoveOrder = Extract<Order, { kind: "move" }>;

interface Captain {
  readonly table: Table<Trek>;
  readonly controls: Controls<Trek>;
  /** Whether a script gives the orders. It hears every warning, but is asked about only some. */
  readonly piped: boolean;
}

export class CommandDesk {
  readonly #table: Table<Trek>;
  readonly #controls: Controls<Trek>;
  readonly #piped: boolean;
  readonly #report: (report: Report) => void;
  #question: Question | undefined;

  constructor({ table, controls, piped }: Captain, report: (report: Report) => void) {
    this.#table = table;
    this.#controls = controls;
    this.#piped = piped;
    this.#report = report;
  }

  /** What the next line will answer, if it is not a fresh command. */
  get question(): Question | undefined {
    return this.#question;
  }

  /** The question in a few words, with its range. */
  get prompt(): string {
    if (!this.#question) return "Command";
    const { wanted } = this.#question;
    return wanted === "confirmation" ? "Go ahead? (y/n)" : askFor(wanted, this.#table.view());
  }

  /** What `line` would mean, for a preview. */
  read(line: string): Order {
    const question = this.#question;
    if (question?.wanted === "confirmation") return { kind: "move", move: question.move };
    return readOrder(`${question?.line ?? ""} ${line}`, this.#table.view());
  }

  submit(line: string): Request | undefined {
    const question = this.#question;
    this.#question = undefined;
    if (!question) return this.#obey(line);

    const answer = wordsOf(line).join(" ");
    if (answer === "q" || answer === "quit") return "quit";
    if (answer === "?" || answer === "help") {
      this.#question = question;
      return "help";
    }
    if (question.wanted !== "confirmation" && answer !== "") {
      return this.#obey(`${question.line} ${answer}`);
    }
    if (question.wanted === "confirmation" && /^y(es)?$/.test(answer)) this.#play(question.move);
    else this.#say("Cancelled.");
    return undefined;
  }

  cancel(): void {
    this.#question = undefined;
  }

  /** Reports the autopilot's move with its reason, and returns it. The game sets no records. */
  consultAutopilot(): Move {
    return this.#announce(advise(this.#table.view()));
  }

  /** The same for a captain who keeps the helm, and who is never advised to give up. */
  askAdvice(): Move | undefined {
    const advice = advise(this.#table.view());
    if (!advice.givesUp) return this.#announce(advice);
    this.#report({ speaker: "Autopilot", text: advice.reason });
    return undefined;
  }

  /** Makes the scans that are due, unless the captain is still learning to ask for them. */
  scanUnasked(): void {
    const view = this.#table.view();
    if (!this.#controls.isMyTurn() || isLearningToScan(view)) return;
    for (const scan of scansDue(view)) this.#controls.play(scan, { unasked: true });
  }

  #announce({ move, reason }: Advice): Move {
    this.#controls.markAssisted();
    this.#report({ speaker: "Autopilot", text: `${formatMove(move)}. ${reason}` });
    return move;
  }

  #obey(line: string): Request | undefined {
    const order = readOrder(line, this.#table.view());
    switch (order.kind) {
      case "nothing":
        this.#say("No order was given. Type one, or ? for the list.");
        return undefined;
      case "scanFirst":
        return this.#controls.play({ type: "scan" }, { unasked: true })
          ? undefined
          : this.#obey(line);
      case "partial":
        this.#question = order;
        return undefined;
      case "refused":
      case "unknown":
        this.#say(order.reason, "warning");
        return undefined;
      case "move":
        if (order.purpose) this.#say(`${order.purpose}: ${describeMove(order.move)}.`);
        this.#playIfSafe(order);
        return undefined;
      default:
        return order.kind;
    }
  }

  #playIfSafe(order: MoveOrder): void {
    const { move } = order;
    const view = this.#table.view();
    const prediction = predict(view, move);
    const warnings =
      !prediction || prediction instanceof Refused ? [] : warningsFor(prediction, view);
    for (const { text } of warnings) this.#say(text, "warning");
    const mustAsk = warnings.some((warning) => this.#asksAbout(warning, order));
    if (mustAsk) this.#question = { wanted: "confirmation", move };
    else this.#play(move);
  }

  #asksAbout({ kind }: Warning, { move, purpose }: MoveOrder): boolean {
    if (this.#piped) return kind === "blunder";
    // To aim by course is to accept a miss, and `t 90` then Enter is promised to fire.
    const isAimedByHand = move.type === "torpedo" && purpose === undefined;
    return !(kind === "waste" && isAimedByHand);
  }

  #play(move: Move): void {
    const refused = this.#controls.play(move);
    if (!refused) return;
    const { ship } = this.#table.view();
    this.#say(withRemedy(refused, move, ship), "warning");
    const isLame = ship.damage.warpEngine > 0;
    if (move.type === "warp" && isLame && move.distance > DAMAGED_ENGINE_DISTANCE) {
      this.#obey(`warp ${move.course}`);
    }
  }

  #say(text: string, tone?: Report["tone"]): void {
    this.#report({ speaker: "Computer", text, tone });
  }
}
