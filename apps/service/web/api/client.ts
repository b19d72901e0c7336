import type { Failure } from "../../src/api/shapes.js";

export type Problem = Failure["error"];

/** What the API refused with. `status` is 0 when it did not answer. */
export class ApiError extends Error implements Problem {
  readonly code: string;
  readonly hint: string | null;
  readonly status: number;

  constructor(status: number, { code, message, hint }: Problem) {
    super(message);
    this.status = status;
    this.code = code;
    this.hint = hint;
  }

  /** Whether it is about the server as a whole, and not about the request. */
  get isOutage(): boolean {
    return this.code === "no_answer" || this.status === 503;
  }
}

const TOKEN = "dbg.token";

/** For a read. A decision may take as long as its push does. */
const PATIENCE_S = 8;

/** These speak of routes and fields, which the reader of the page never chose. */
const FOR_PROGRAMS = ["invalid_request", "not_found", "bad_cursor"];

/** Fired on `window` whenever the API asks for a token. */
export const UNAUTHORIZED = "dbg:unauthorized";

export const hasToken = (): boolean => sessionStorage.getItem(TOKEN) !== null;

export function setToken(token: string | null): void {
  if (token === null) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, token);
}

/** Escapes the values in an address: path`v1/runs/${id}`. */
export const path = (parts: TemplateStringsArray, ...values: string[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));

/** `?a=b`, without the empty values. */
export function searchOf(values: Partial<Record<string, string>>): string {
  const search = new URLSearchParams(Object.entries(values).filter((entry): entry is [string, string] => !!entry[1]));
  return search.size > 0 ? `?${search.toString()}` : "";
}

export async function get<T>(url: string, signal?: AbortSignal): Promise<T> {
  const timeout = AbortSignal.timeout(1000 * PATIENCE_S);
  try {
    return (await (await request(url, { signal: signal ? AbortSignal.any([signal, timeout]) : timeout })).json()) as T;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw noAnswer(
      timeout.aborted ? `The server has not answered for ${PATIENCE_S} seconds.` : "The server does not answer.",
      "What you see may be out of date. The page keeps trying; if this lasts, tell whoever runs `dbg serve`.",
    );
  }
}

export async function post<T>(url: string, body: object = {}): Promise<T> {
  const headers = { "content-type": "application/json" };
  try {
    return (await (await request(url, { method: "POST", headers, body: JSON.stringify(body) })).json()) as T;
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw noAnswer("The server did not answer.", "It may have acted all the same, so look before you try again.");
  }
}

const noAnswer = (message: string, hint: string): ApiError => new ApiError(0, { code: "no_answer", message, hint });

/** Addresses are relative, so that the page works under a proxy's prefix. Only the API's own refusal is an `ApiError`. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = sessionStorage.getItem(TOKEN);
  if (token !== null) headers.set("authorization", `Bearer ${token}`);

  const response = await fetch(url, { ...init, headers, cache: "no-store" });
  if (response.ok) return response;
  // A late answer to an earlier token says nothing of this one.
  if (response.status === 401 && token === sessionStorage.getItem(TOKEN)) dispatchEvent(new Event(UNAUTHORIZED));

  const { error } = ((await response.json().catch(() => null)) ?? {}) as Partial<Failure>;
  if (!error?.message && response.status >= 500) throw new Error("A proxy answered in the server's place.");
  throw new ApiError(
    response.status,
    error?.message && !FOR_PROGRAMS.includes(error.code) ? error : unreadable(response),
  );
}

const unreadable = ({ status }: Response): Problem => ({
  code: "http_error",
  message: `The server did not take this request (status ${status}).`,
  hint: "Check the address, and reload the page: dbg may have been upgraded since it was opened.",
});

export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError(0, { code: "unexpected", message: String(error), hint: null });
