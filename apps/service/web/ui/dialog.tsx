import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../api/use-action.js";
import { ErrorNotice } from "./notice.js";

interface Props {
  title: string;
  /** The button's text, which says what it does. */
  confirm: string;
  onConfirm: () => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before it acts. The focus never starts on the button that acts, so a key that is held down cannot press it. */
export function Dialog({ title, confirm, onConfirm, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { isBusy, error, run } = useAction();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();

  function onClosed(): void {
    // The button that opened it, to which the focus returns, may be gone by now.
    if (!document.activeElement?.matches("main :not(dialog, dialog *)"))
      document.querySelector("main")?.focus({ preventScroll: true });
    onClose();
  }

  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onClose={onClosed}
      onCancel={(event) => isBusy && event.preventDefault()}
    >
      <div class="stack">
        <h2 id="dialog-title">{title}</h2>
        {children}
        <ErrorNotice error={error} />
        <div class="actions">
          <button type="button" disabled={isBusy} onClick={close}>
            Cancel
          </button>
          <button
            type="button"
            class="primary"
            aria-disabled={isBusy}
            onClick={() => run(() => onConfirm().then(close))}
          >
            {isBusy ? "Working…" : confirm}
          </button>
        </div>
      </div>
    </dialog>
  );
}
