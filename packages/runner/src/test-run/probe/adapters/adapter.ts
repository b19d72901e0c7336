/** Teaches the probe one test runner. */
export interface Adapter {
  name: string;
  /** Called in every process before its own code. It lays a cheap trap, and does more only if the runner loads. */
  install: () => void;
}
