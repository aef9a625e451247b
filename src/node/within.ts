export const TIMED_OUT = Symbol("timed out");

/** Waits at most `ms` for the work, which goes on regardless. */
export async function within<Value>(
  ms: number,
  work: Promise<Value>,
): Promise<Value | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<typeof TIMED_OUT>((resolve) => {
    // If we were busy ourselves, a reply that came in time is read first.
    timer = setTimeout(() => setImmediate(resolve, TIMED_OUT), ms);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}
