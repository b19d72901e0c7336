import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ApiError, get, setToken, type Problem } from "../api/client.js";
import type { Session } from "../../src/api/shapes.js";
import { useAction } from "../api/use-action.js";
import { ErrorNotice } from "../ui/notice.js";
import { LOGO } from "./logo.js";

export function SignIn({ onDone, refusal }: { onDone: () => void; refusal?: Problem }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { isBusy, error, run } = useAction();
  useLayoutEffect(() => {
    document.title = "Sign in · dbg";
    field.current?.focus();
  }, []);

  function onSubmit(event: Event): void {
    event.preventDefault();
    run(() => signIn(field.current?.value.trim() ?? "").then(onDone));
  }

  return (
    <main class="gate">
      <form class="card stack" onSubmit={onSubmit}>
        <img src={LOGO} alt="" width="36" height="36" />
        <h1>Sign in to dbg</h1>
        <p class="muted">This server needs a token. It stays in this tab, until you close it.</p>
        <label class="field">
          Token
          <input ref={field} type="password" autocomplete="off" required />
        </label>
        <ErrorNotice error={error ?? refusal} />
        <button class="primary" aria-disabled={isBusy}>
          Sign in
        </button>
        <p class="muted small">
          Whoever runs the server can make one with <code>dbg token NAME --rights read,approve</code>
        </p>
      </form>
    </main>
  );
}

async function signIn(token: string): Promise<void> {
  // Anything else cannot go in a header.
  if (!/^[!-~]+$/.test(token)) throw unusable("That is not a token.", "Paste it alone, without spaces or quotes.");
  setToken(token);
  try {
    const { rights } = await get<Session>("v1/session");
    if (!rights.includes("read")) throw unusable("This token may not read.", "The page needs the `read` right.");
  } catch (error) {
    setToken(null);
    // The API's own hint is for programs.
    const isUnknown = error instanceof ApiError && error.status === 401;
    throw isUnknown ? unusable("The server does not know this token.", "Check that you pasted all of it.") : error;
  }
}

const unusable = (message: string, hint: string): ApiError =>
  new ApiError(0, { code: "unusable_token", message, hint });
