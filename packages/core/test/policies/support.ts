import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { PolicyEvent } from "@dbg/core";
import { afterEach, beforeEach, onTestFinished, vi } from "vitest";

export const reset = (): Error => Object.assign(new Error("read ECONNRESET"), { code: "ECONNRESET" });

export const httpError = (status: number, headers: Record<string, string> = {}): Error =>
  Object.assign(new Error(`Request failed with status code ${status}`), { response: { status, headers } });

export const fail = (): Promise<never> => Promise.reject(reset());
export const hang = (): Promise<never> => new Promise(() => {});

export function useFakeClock(): void {
  beforeEach(() => void vi.useFakeTimers({ now: new Date("2030-01-01T00:00:00Z") }));
  afterEach(() => void vi.useRealTimers());
}

/** Runs the fake clock until no timer is left, and gives the call's result or its error. */
export async function outcome(call: Promise<unknown>): Promise<unknown> {
  const settled = call.catch((error: unknown) => error);
  await vi.runAllTimersAsync();
  return settled;
}

export function deferred(): { promise: Promise<unknown>; resolve(value?: unknown): void; reject(e: unknown): void } {
  let resolve!: (value?: unknown) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}

export function published(): PolicyEvent[] {
  const events: PolicyEvent[] = [];
  const listener = (event: unknown): void => void events.push(event as PolicyEvent);
  subscribe("dbg:policy", listener);
  onTestFinished(() => void unsubscribe("dbg:policy", listener));
  return events;
}
