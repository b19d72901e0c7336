import { ErrorClassifier, RetryPolicy } from "@dbg/core";
import { parseJson } from "@dbg/runner";
import { variable } from "../workflow.js";

const LONGEST_WAIT_MS = 60_000;
const TIMEOUT_MS = 30_000;
const PAGE_SIZE = 100;

/** GitHub refused, or could not be reached: then `status` is 0. */
export class GitHubError extends Error {
  readonly isRateLimit: boolean;
  /** `RetryPolicy` waits this long. A limit that names no time is taken to last a minute, as GitHub advises. */
  readonly retryAfterMs: number | undefined;

  constructor(
    message: string,
    readonly status: number,
    headers?: Headers,
  ) {
    super(message);
    const { type, retryAfterMs } = ErrorClassifier.classify({ message, status, headers });
    this.isRateLimit = type === "RATE_LIMIT" && (status === 403 || status === 429);
    // Every answer has the hourly limit's reset, which says nothing of a secondary limit.
    const isTimed = headers?.has("retry-after") || headers?.get("x-ratelimit-remaining") === "0";
    if (this.isRateLimit) this.retryAfterMs = (isTimed ? retryAfterMs : undefined) ?? LONGEST_WAIT_MS;
  }

  /** Whether the same request may succeed later. */
  get mayPass(): boolean {
    return this.isRateLimit || this.status === 0 || this.status >= 500;
  }
}

/** A file's or branch's name as part of an address. */
export const encodePath = (name: string): string => name.split("/").map(encodeURIComponent).join("/");

/** The API of the run's repository, at the addresses that the runner gives and no others. Paths start below it. */
export class GitHub {
  readonly #token: string;
  readonly #base = `${variable("GITHUB_API_URL")}/repos/${variable("GITHUB_REPOSITORY")}`;
  #login: Promise<string> | undefined;

  constructor(token: string) {
    this.#token = token;
  }

  get<T>(path: string): Promise<T> {
    return this.#request("GET", this.#base + path);
  }

  /** Null if there is no such thing. */
  async find<T>(path: string): Promise<T | null> {
    try {
      return await this.get<T>(path);
    } catch (error) {
      if (error instanceof GitHubError && error.status === 404) return null;
      throw error;
    }
  }

  /** Pages are counted, not followed, so that the token goes to no address from an answer. */
  async list<T>(path: string, mostPages = 100): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; page <= mostPages; page++) {
      const more = await this.get<T[]>(`${path}${path.includes("?") ? "&" : "?"}per_page=${PAGE_SIZE}&page=${page}`);
      items.push(...more);
      if (more.length < PAGE_SIZE) break;
    }
    return items;
  }

  send<T>(method: "POST" | "PATCH", path: string, body: object): Promise<T> {
    return this.#request(method, this.#base + path, body);
  }

  async graphql<T>(query: string, variables: object = {}): Promise<T> {
    type Answer = { data: T; errors?: { message: string }[] };
    const { data, errors } = await this.#request<Answer>("POST", variable("GITHUB_GRAPHQL_URL"), { query, variables });
    if (errors?.length) throw new GitHubError(errors.map(({ message }) => message).join(" "), 200);
    return data;
  }

  /** Whom the token speaks as. REST's `/user` refuses an app's token, which a workflow's own is. */
  login(): Promise<string> {
    this.#login ??= this.graphql<{ viewer: { login: string } }>("query { viewer { login } }").then(
      ({ viewer }) => viewer.login,
      (error: GitHubError) => {
        // After a passing failure, a wrong guess would double every comment.
        if (error.mayPass) throw error;
        return "github-actions[bot]";
      },
    );
    return this.#login;
  }

  #request<T>(method: string, url: string, body?: object): Promise<T> {
    // A write that ended in a server's error may have been carried out, so only a read is repeated.
    const retryOn = (error: GitHubError): boolean => (method === "GET" ? error.mayPass : error.isRateLimit);
    const retry = new RetryPolicy({ initialDelayMs: 500, jitter: false, maxRetryAfterMs: LONGEST_WAIT_MS, retryOn });
    return retry.execute(async () => {
      const { ok, status, headers, text } = await this.#fetch(method, url, body);
      const answer = parseJson<object | null>(text);
      if (ok && answer) return answer as T;
      throw new GitHubError(`GitHub answered ${status}: ${reasonIn(answer ?? {})}`, status, headers);
    });
  }

  async #fetch(method: string, url: string, body?: object) {
    try {
      const response = await fetch(url, {
        method,
        body: body && JSON.stringify(body),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
        headers: {
          accept: "application/vnd.github+json",
          authorization: `Bearer ${this.#token}`,
          "content-type": "application/json",
          "user-agent": "dbg",
          "x-github-api-version": "2022-11-28",
        },
      });
      return { ok: response.ok, status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      // Only the cause is quoted: fetch's own message can hold a header.
      const { cause, name } = error as Error;
      throw new GitHubError(`GitHub could not be reached: ${cause instanceof Error ? cause.message : name}`, 0);
    }
  }
}

function reasonIn({ message, errors }: { message?: string; errors?: (string | { message?: string })[] }): string {
  const details = [errors ?? []].flat().map((error) => (typeof error === "string" ? error : error.message));
  return [message ?? "no reason given", ...details].filter(Boolean).join(": ");
}
