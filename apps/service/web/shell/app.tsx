import { useQuery } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProjectView, Session } from "../../src/api/shapes.js";
import { ApiError, get, hasToken, searchOf, setToken, UNAUTHORIZED, type Problem } from "../api/client.js";
import { queries, useAction, useReach, useRefusal } from "../api/queries.js";
import { ErrorNotice, Loading } from "../ui/page.js";
import { Frame } from "./frame.js";
import { LOGO } from "./logo.js";

const REFRESH_MS = 8000;

const REMOVED: Problem = {
  code: "removed_token",
  message: "You were signed out: the server no longer knows your token.",
  hint: "It was removed or replaced. Ask whoever runs the server for a new one, and you go on where you were.",
};

/** The page, or the way in to it when the API asks for a token. */
export function App(): JSX.Element {
  const [gate, setGate] = useState<{ why?: Problem } | null>(null);
  useLayoutEffect(() => {
    const signOut = (): void => {
      const why = hasToken() ? REMOVED : undefined;
      setToken(null);
      setGate((shut) => shut ?? { why });
    };
    addEventListener(UNAUTHORIZED, signOut);
    return () => removeEventListener(UNAUTHORIZED, signOut);
  }, []);

  function onDone(): void {
    // What was loaded is not this token's to see.
    queries.clear();
    setGate(null);
  }
  return gate ? <SignIn onDone={onDone} refusal={gate.why} /> : <SignedIn />;
}

function SignedIn(): JSX.Element {
  const result = useQuery(
    {
      queryKey: ["session"],
      queryFn: ({ signal }) => load(signal),
      refetchInterval: ({ state }) => (state.status === "success" ? REFRESH_MS : 2000),
    },
    queries,
  );
  const { outage } = useReach();
  const error = useRefusal("session", result) ?? outage;
  // A token that may not read is of no use here.
  if (error?.code === "forbidden") return <SignIn onDone={() => location.reload()} refusal={error} />;
  if (result.data) return <Frame {...result.data} />;
  return <main class="gate">{error ? <ErrorNotice error={error} /> : <Loading />}</main>;
}

async function load(signal: AbortSignal): Promise<{ session: Session; projects: ProjectView[] }> {
  const session = await get<Session>("v1/session", signal);
  const projects: ProjectView[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: { projects: ProjectView[]; next: string | null } = await get(
      `v1/projects${searchOf({ limit: "200", cursor })}`,
      signal,
    );
    projects.push(...page.projects);
    cursor = page.next;
  }
  return { session, projects };
}

function SignIn({ onDone, refusal }: { onDone: () => void; refusal?: Problem }): JSX.Element {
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
