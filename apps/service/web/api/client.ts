import type { Failure } from "./types.js";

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
}

const TOKEN = "dbg.token";

/** Fired on `window` whenever the API asks for a token. */
export const UNAUTHORIZED = "dbg:unauthorized";

export function setToken(token: string | null): void {
  if (token === null) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, token);
}

/** Escapes the values in an address: path`v1/runs/${id}`. */
export const path = (parts: TemplateStringsArray, ...values: string[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));

export const get = async <T>(url: string, signal?: AbortSignal): Promise<T> =>
  (await (await request(url, { signal })).json()) as T;

export async function post<T>(url: string, body: object = {}): Promise<T> {
  const headers = { "content-type": "application/json" };
  const text = await (await request(url, { method: "POST", headers, body: JSON.stringify(body) })).text();
  return JSON.parse(text || "null") as T;
}

/** Addresses are relative, so that the page works under a proxy's prefix. */
export async function request(url: string, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = sessionStorage.getItem(TOKEN);
  if (token !== null) headers.set("authorization", `Bearer ${token}`);

  const response = await fetch(url, { ...init, headers, cache: "no-store" }).catch(() => {
    throw new ApiError(0, {
      code: "unreachable",
      message: "The server does not answer.",
      hint: "Check that `dbg serve` is still running.",
    });
  });
  if (response.ok) return response;
  if (response.status === 401) dispatchEvent(new Event(UNAUTHORIZED));

  // A proxy's error is not in the API's form.
  const failure = (await response.json().catch(() => null)) as Partial<Failure> | null;
  const fallback = { code: "http_error", message: `The server answered with status ${response.status}.`, hint: null };
  throw new ApiError(response.status, failure?.error?.message ? failure.error : fallback);
}

export const asApiError = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError(0, { code: "unexpected", message: String(error), hint: null });
