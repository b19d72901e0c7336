import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHashLocation } from "wouter-preact/use-hash-location";
import { path, searchOf } from "../api/client.js";

export const to = {
  inbox: "#/",
  patterns: "#/patterns",
  runs: "#/runs",
  audit: "#/audit",
  proposal: (id: string): string => path`#/proposals/${id}`,
  pattern: (project: string, id: string): string => path`#/projects/${project}/patterns/${id}`,
  run: (id: string): string => path`#/runs/${id}`,
};

export const LISTS: string[] = [to.inbox, to.patterns, to.runs, to.audit];

interface Address {
  /** From its `#` on. */
  whole: string;
  /** Without the filters, as in `to`. */
  screen: string;
  filters: Partial<Record<string, string>>;
  /** The same screen with some filters changed. An empty one is left out. */
  with: (changes: Record<string, string>) => string;
}

/** The filters are after the `#` too, so that a plain link can set them. */
export function useAddress(): Address {
  const whole = `#${useHashLocation()[0]}`;
  const [screen = to.inbox, search] = whole.split(/\?(.*)/s);
  const filters = Object.fromEntries(new URLSearchParams(search));
  return { whole, screen, filters, with: (changes) => screen + searchOf({ ...filters, ...changes }) };
}

/** Where the reader was at each address when they left it. */
const places = new Map<string, { top: number; row: string | null | undefined }>();

/** The filters that each screen last had. */
const lastAddresses = new Map<string, string>();

let isReturning = false;

/** For a link that leads back to a list as it was left. */
export const backTo = (screen: string): { href: string; onClick: () => void } => ({
  href: lastAddresses.get(screen) ?? screen,
  onClick: () => void (isReturning = true),
});

/** A new screen starts at its top, and the keyboard goes on from there. Back finds the row that was opened. */
export function usePlace({ whole, screen }: Address, main: RefObject<HTMLElement>): void {
  const lastScreen = useRef(screen);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    // An entry of the history that has been shown before has the mark.
    const place = isReturning || history.state === "shown" ? places.get(whole) : undefined;
    history.replaceState("shown", "");
    isReturning = false;
    lastAddresses.set(screen, whole);

    if (screen !== lastScreen.current) {
      const rows = [...(main.current?.querySelectorAll<HTMLElement>("a.row") ?? [])];
      (rows.find((row) => row.dataset.key === place?.row) ?? main.current)?.focus({ preventScroll: true });
    }
    if (place || screen !== lastScreen.current) scrollTo(0, place?.top ?? 0);
    lastScreen.current = screen;

    // The next screen is drawn only after this event.
    const leave = (): void =>
      void places.set(whole, { top: scrollY, row: document.activeElement?.getAttribute("data-key") });
    addEventListener("popstate", leave, { once: true });
    return () => removeEventListener("popstate", leave);
  }, [whole]);
}
