import { setTimeout as sleep } from "node:timers/promises";
import { variable } from "../workflow.js";

const ATTEMPTS = 3;
const LONGEST_WAIT_S = 60;
const TIMEOUT_MS = 30_000;
const PAGE_SIZE = 100;

/** GitHub refused, or could not be reached: then `status` is 0. */
export class GitHubError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly isRateLimit = false,
  ) {
    super(message);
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
        if (error.isRateLimit || error.status === 0 || error.status >= 500) throw error;
        return "github-actions[bot]";
      },
    );
    return this.#login;
  }

  async #request<T>(method: string, url: string, body?: object): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const { status, headers, text } = await this.#fetch(method, url, body);
      const answer = parse(text);
      if (status >= 200 && status < 300 && answer) return answer as T;

      const limit = rateLimitWait(status, headers, text);
      // A write that ended in a server's error may have been carried out, so only a read is repeated.
      const wait = limit ?? (method === "GET" && (status === 0 || status >= 500) ? attempt / 2 : Infinity);
      if (attempt === ATTEMPTS || wait > LONGEST_WAIT_S) {
        const said = status === 0 ? `could not be reached: ${text}` : `answered ${status}: ${reasonIn(answer)}`;
        throw new GitHubError(`GitHub ${said}`, status, limit !== null);
      }
      await sleep(1000 * wait);
    }
  }

  async #fetch(
    method: string,
    url: string,
    body?: object,
  ): Promise<{ status: number; headers: Headers; text: string }> {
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
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      // Only the cause is quoted: fetch's own message can hold a header.
      const { cause, name } = error as Error;
      return { status: 0, headers: new Headers(), text: cause instanceof Error ? cause.message : name };
    }
  }
}

/** In seconds; null if the refusal is not for the rate. */
function rateLimitWait(status: number, headers: Headers, text: string): number | null {
  if (status !== 403 && status !== 429) return null;
  const after = Number.parseInt(headers.get("retry-after") ?? "", 10);
  if (after >= 0) return after;
  const reset = Number.parseInt(headers.get("x-ratelimit-reset") ?? "", 10);
  if (headers.get("x-ratelimit-remaining") === "0" && reset >= 0) return Math.max(0, reset - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(text) ? LONGEST_WAIT_S : null;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function reasonIn(answer: unknown): string {
  const { message, errors } = (answer ?? {}) as { message?: string; errors?: (string | { message?: string })[] };
  const details = [errors ?? []].flat().map((error) => (typeof error === "string" ? error : error.message));
  return [message ?? "no reason given", ...details].filter(Boolean).join(": ");
}
