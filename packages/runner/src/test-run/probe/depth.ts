/** Whether the call stack holds more than so many frames. */
export function isDeeperThan(frames: number): boolean {
  const { stackTraceLimit, prepareStackTrace } = Error;
  const holder: { stack?: unknown } = {};
  try {
    Error.stackTraceLimit = frames + 1;
    Error.prepareStackTrace = (_error, sites): number => sites.length;
    Error.captureStackTrace(holder);
    return Number(holder.stack) > frames;
  } finally {
    Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  }
}
