import { useQuery } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { get, hasToken, searchOf, setToken, UNAUTHORIZED, type Problem } from "../api/client.js";
import { queries, useReach } from "../api/queries.js";
import type { ProjectView, Session } from "../../src/api/shapes.js";
import { useRefusal } from "../api/use-resource.js";
import { ErrorNotice, Loading } from "../ui/notice.js";
import { Frame } from "./frame.js";
import { SignIn } from "./sign-in.js";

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
