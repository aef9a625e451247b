// The conversation between captain and ship, the same on the bridge and in plain mode: it asks
// for missing values, asks again before anything rash, and plays the move.

import type { Refused } from "../../../engine/rules.ts";
import type { Controls, MoveOptions, Table } from "../../../engine/table.ts";
import { wordsOf } from "../rules/moves.ts";
import type { AnyTrek, Counsel, Staff } from "../staff.ts";
import type { Report } from "../wording/crew.ts";
import type { Warning } from "../wording/warnings.ts";
import type { Order, Wanted } from "./read-order.ts";

export type Question<Move> =
  | { readonly wanted: Wanted; readonly line: string }
  | { readonly wanted: "confirmation"; readonly order: MoveOrder<Move> | CallForHelp };

/** What only the screen or the plain mode can do. */
export type Request = "help" | "quit" | "advice" | "autopilot";

type MoveOrder<Move> = { readonly kind: "move"; readonly move: Move; readonly purpose?: string };
type CallForHelp = { readonly kind: "advice" | "autopilot" };

const UNASKED: MoveOptions = { unasked: true };

interface Captain<T extends AnyTrek> {
  readonly table: Table<T>;
  readonly controls: Controls<T>;
  /** Whether a script gives the orders. It hears every warning, but is asked about only some. */
  readonly piped: boolean;
  unranked(): string | undefined;
}

export class CommandDesk<T extends AnyTrek> {
  readonly #staff: Staff<T>;
  readonly #captain: Captain<T>;
  readonly #report: (report: Report) => void;
  #question: Question<T["move"]> | undefined;
  /** What is left to do about moves that were sent to a room. */
  #awaited: Promise<void>[] = [];

  constructor(staff: Staff<T>, captain: Captain<T>, report: (report: Report) => void) {
    this.#staff = staff;
    this.#captain = captain;
    this.#report = report;
  }

  /** What the next line will answer, if it is not a fresh command. */
  get question(): Question<T["move"]> | undefined {
    return this.#question;
  }

  /** Whether an order or a scan is still on its way, which is never so on this machine. */
  get isWaiting(): boolean {
    return this.#awaited.length > 0;
  }

  /** Settles once every move has been answered, with any that an answer led to. */
  async answered(): Promise<void> {
    for (const work of this.#awaited) await work;
    this.#awaited = [];
  }

  /** The question in a few words, with its range. */
  get prompt(): string {
    if (!this.#question) return "Command";
    const { wanted } = this.#question;
    return wanted === "confirmation" ? "Go ahead? (y/n)" : this.#staff.askFor(wanted, this.#view);
  }

  /** The answer that the computer puts ready, if it has one. */
  get offer(): number | undefined {
    return this.#question?.wanted === "energy" ? this.#staff.offeredEnergy(this.#view) : undefined;
  }

  /** What `line` would mean, for a preview. */
  read(line: string): Order<T["move"]> {
    const question = this.#question;
    if (question?.wanted === "confirmation") return question.order;
    return this.#staff.readOrder(`${question?.line ?? ""} ${line}`, this.#view);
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
    if (question.wanted !== "confirmation" || !/^y(es)?$/.test(answer)) this.#say("Cancelled.");
    else if (question.order.kind === "move") this.#play(question.order.move);
    else return question.order.kind;
    return undefined;
  }

  cancel(): void {
    this.#question = undefined;
  }

  /** Reports the autopilot's move with its reason, and returns it. The game sets no records. */
  consultAutopilot(): T["move"] {
    return this.#announce(this.#staff.advise(this.#view));
  }

  /** The same for a captain who keeps the helm, and who is never advised to give up. */
  askAdvice(): T["move"] | undefined {
    const advice = this.#staff.advise(this.#view);
    if (!advice.givesUp) return this.#announce(advice);
    this.#report({ speaker: "Autopilot", text: advice.reason });
    return undefined;
  }

  /** Makes the scans that are due, unless the captain is still learning to ask for them. */
  scanUnasked(): void {
    if (!this.#captain.controls.isMyTurn()) return;
    for (const scan of this.#staff.unaskedScans(this.#view)) this.#send(scan, UNASKED, () => {});
  }

  get #view(): T["view"] {
    return this.#captain.table.view();
  }

  #announce({ move, reason }: Counsel<T["move"]>): T["move"] {
    this.#captain.controls.markAssisted();
    this.#report({ speaker: "Autopilot", text: `${this.#staff.formatMove(move)}. ${reason}` });
    return move;
  }

  #obey(line: string): Request | undefined {
    const order = this.#staff.readOrder(line, this.#view);
    switch (order.kind) {
      case "nothing":
        this.#say("No order was given. Type one, or ? for the list.");
        return undefined;
      case "scanFirst":
        this.#send(order.scan, UNASKED, (refused) => {
          if (!refused) this.#obey(line);
        });
        return undefined;
      case "partial":
        this.#question = order;
        return undefined;
      case "answer":
        this.#say(order.text);
        return undefined;
      case "refused":
      case "unknown":
        this.#say(order.reason, "warning");
        return undefined;
      case "move":
        if (order.purpose) this.#say(`${order.purpose}: ${this.#staff.describeMove(order.move)}.`);
        this.#playIfSafe(order);
        return undefined;
      case "advice":
      case "autopilot":
        return this.#askBeforeHelp({ kind: order.kind });
      default:
        return order.kind;
    }
  }

  #askBeforeHelp(order: CallForHelp): Request | undefined {
    const price = this.#staff.priceOfHelp;
    if (!price || this.#captain.unranked()) return order.kind;
    this.#say(price, "warning");
    this.#question = { wanted: "confirmation", order };
    return undefined;
  }

  #playIfSafe(order: MoveOrder<T["move"]>): void {
    const { move } = order;
    const warnings = this.#staff.warningsFor(move, this.#view);
    for (const { text } of warnings) this.#say(text, "warning");
    const mustAsk = warnings.some((warning) => this.#asksAbout(warning, order));
    if (mustAsk) this.#question = { wanted: "confirmation", order };
    else this.#play(move);
  }

  #asksAbout({ kind }: Warning, { move, purpose }: MoveOrder<T["move"]>): boolean {
    if (this.#captain.piped) return kind === "blunder";
    // To aim by course is to accept a miss, and `t 90` then Enter is promised to fire.
    const isAimedByHand = move.type === "torpedo" && purpose === undefined;
    return !(kind === "waste" && isAimedByHand);
  }

  #play(move: T["move"]): void {
    this.#send(move, undefined, (refused) => {
      if (!refused) return;
      this.#say(this.#staff.withRemedy(refused, move, this.#view), "warning");
      const begun = this.#staff.secondTry?.(move, this.#view);
      if (begun) this.#obey(begun);
    });
  }

  #send(
    move: T["move"],
    options: MoveOptions | undefined,
    then: (refused: Refused | undefined) => void,
  ): void {
    const { controls } = this.#captain;
    if (controls.send) this.#awaited.push(controls.send(move).then(then));
    else then(controls.play(move, options));
  }

  #say(text: string, tone?: Report["tone"]): void {
    this.#report({ speaker: "Computer", text, tone });
  }
}
