export type Cancel = () => void;

/** Time as the host tells it, so that tests need no real clock. */
export interface Clock {
  /** Milliseconds from an arbitrary start. It never runs backwards. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}
