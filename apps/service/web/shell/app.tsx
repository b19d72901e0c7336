import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { get, setToken, UNAUTHORIZED } from "../api/client.js";
import { readPages } from "../api/pages.js";
import type { Session } from "../api/types.js";
import { useResource } from "../api/use-resource.js";
import { ErrorNotice, Loading } from "../ui/notice.js";
import { Frame } from "./frame.js";
import { SignIn } from "./sign-in.js";

const REFRESH_MS = 15_000;

/** The page, or the way in to it when the API asks for a token. */
export function App(): JSX.Element {
  const [needsToken, setNeedsToken] = useState(false);
  useLayoutEffect(() => {
    const signOut = (): void => {
      setToken(null);
      setNeedsToken(true);
    };
    addEventListener(UNAUTHORIZED, signOut);
    return () => removeEventListener(UNAUTHORIZED, signOut);
  }, []);

  return needsToken ? <SignIn onDone={() => setNeedsToken(false)} /> : <SignedIn />;
}

function SignedIn(): JSX.Element {
  const { data, error } = useResource("session", load, REFRESH_MS);
  if (data) return <Frame {...data} />;
  // A token that may not read is of no use here.
  if (error?.status === 403) return <SignIn onDone={() => location.reload()} refusal={error} />;
  return <main class="gate">{error ? <ErrorNotice error={error} /> : <Loading />}</main>;
}

async function load(signal: AbortSignal) {
  const session = await get<Session>("v1/session", signal);
  const { items: projects } = await readPages("projects", { limit: "200" }, Infinity, signal);
  return { session, projects };
}
