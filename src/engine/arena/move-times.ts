const SMALLEST_MS = 0.0001;
const BUCKET_RATIO = 1.02;
const BUCKETS = 1200;

export interface MoveTimesData {
  readonly buckets: Float64Array;
  total: number;
  max: number;
}

/** Times per move in constant memory: buckets 2% wide, so the percentile is good to 2%. */
export class MoveTimes {
  readonly data: MoveTimesData = { buckets: new Float64Array(BUCKETS), total: 0, max: 0 };

  add(ms: number): void {
    const bucket = Math.ceil(Math.log(ms / SMALLEST_MS) / Math.log(BUCKET_RATIO));
    this.#count(Math.min(BUCKETS - 1, Math.max(0, bucket)), 1);
    this.data.total += ms;
    this.data.max = Math.max(this.data.max, ms);
  }

  merge(other: MoveTimesData): void {
    for (const [bucket, moves] of other.buckets.entries()) this.#count(bucket, moves);
    this.data.total += other.total;
    this.data.max = Math.max(this.data.max, other.max);
  }

  summary(): { mean: number; p99: number; max: number } {
    const { buckets, total, max } = this.data;
    const moves = buckets.reduce((sum, count) => sum + count, 0);
    let seen = 0;
    const bucket = buckets.findIndex((count) => {
      seen += count;
      return seen >= moves * 0.99;
    });
    const p99 = Math.min(max, SMALLEST_MS * BUCKET_RATIO ** bucket);
    return { mean: moves > 0 ? total / moves : 0, p99, max };
  }

  #count(bucket: number, moves: number): void {
    this.data.buckets[bucket] = (this.data.buckets[bucket] ?? 0) + moves;
  }
}
