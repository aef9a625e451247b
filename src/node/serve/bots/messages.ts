// What passes between the server and a thread in which its bots think.

export interface Question {
  readonly type: "question";
  readonly id: number;
  readonly game: string;
  readonly bot: string;
  /** As JSON. */
  readonly view: string;
  readonly seed: string;
  /** By the system's clock, which threads share, so that time spent in the queue counts. */
  readonly dueAt: number;
}

export type ToThread = Question | { readonly type: "withdrawn"; readonly id: number };

export type FromThread =
  { readonly id: number; readonly move: string } | { readonly id: number; readonly fault: string };
