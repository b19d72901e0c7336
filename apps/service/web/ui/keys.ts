import { useLayoutEffect } from "preact/hooks";

/** Binds plain keys, except while the reader types or a dialog is open. A key may move or open, and never decides. */
export function useKeys(bindings: Record<string, (() => void) | false>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const act = bindings[event.key];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.activeElement?.matches("input, textarea, select") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
