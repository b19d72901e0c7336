import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../api/client.js";
import { useAction, useReach, type Attempt } from "../api/queries.js";
import { useWorkspace } from "../shell/context.js";
import { ErrorNotice, Notice } from "./page.js";

interface Props {
  title: string;
  /** The button's text, which says what it does. */
  confirm: string;
  /** What is being done, for a reader who closes the dialog before the end. */
  task: string;
  /** Why it can no longer be done. */
  obstacle?: Problem | undefined;
  onConfirm: () => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before it acts. The focus never starts on the button that acts, so a key that is held down cannot press it. */
export function Dialog({ title, confirm, task, obstacle, onConfirm, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { isBusy, error, wasCutOff, underWay, run } = useAction();
  const latest = useRef(task);
  latest.current = task;
  // It is hidden a moment before it is gone, and may fail in between.
  const left = useRef<Attempt | null>(null);
  const leave = (): void => void (left.current = underWay.current);
  const { outage } = useReach();
  const { watch } = useWorkspace();
  useLayoutEffect(() => {
    const href = location.hash;
    const warn = (event: Event): void => void (underWay.current && event.preventDefault());
    dialog.current?.showModal();
    addEventListener("beforeunload", warn);
    // Escape, a button and Back all end here.
    return () => {
      const attempt = left.current ?? underWay.current;
      if (attempt) watch({ name: latest.current, href, attempt });
      void Promise.resolve(attempt).then(() => removeEventListener("beforeunload", warn));
    };
  }, []);
  const isBlocked = obstacle !== undefined && !isBusy;
  const close = (): void => dialog.current?.close();

  function dismiss(): void {
    leave();
    close();
  }

  function onClosed(): void {
    // The button that opened it, to which the focus returns, may be gone by now.
    if (!document.activeElement?.matches("main :not(dialog, dialog *)"))
      document.querySelector("main")?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClosed} onCancel={leave}>
      <div class="stack">
        <h2 id="dialog-title">{title}</h2>
        {children}
        <ErrorNotice error={isBlocked ? obstacle : (error ?? outage)} />
        {wasCutOff && !isBlocked && (
          <Notice tone="warn">The server answers again, but it never confirmed this. Try again.</Notice>
        )}
        <div class="actions">
          <button type="button" onClick={dismiss}>
            {isBusy || isBlocked ? "Close" : "Cancel"}
          </button>
          <button
            type="button"
            class="primary"
            aria-disabled={isBusy || isBlocked}
            onClick={() => isBlocked || run(() => onConfirm().then(close))}
          >
            {isBusy ? "Working…" : confirm}
          </button>
        </div>
      </div>
    </dialog>
  );
}
