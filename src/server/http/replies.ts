/** Writes replies straight to the socket: a web `Response` would cost more than most moves do. */
import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { SandtableError, type ErrorCode } from "../../engine/definition/errors.js";

export const API_HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

const LARGE_REPLY = 65_536;
const STALLED_MS = 120_000;

export function sendJson(response: ServerResponse, status: number, json?: string, more?: OutgoingHttpHeaders): void {
  // A caller that never reads it would hold its memory for good.
  if (json !== undefined && json.length > LARGE_REPLY) response.setTimeout(STALLED_MS);
  const content = json !== undefined && {
    "Content-Type": "application/json; charset=utf-8",
    "Content-Length": Buffer.byteLength(json),
  };
  response.writeHead(status, { ...API_HEADERS, ...content, ...more }).end(json);
}

/** A refusal that knows its own status. */
export class HttpRefusal extends SandtableError {
  constructor(
    readonly status: number,
    { code, message, path }: { code: ErrorCode; message: string; path: string },
    readonly headers: OutgoingHttpHeaders = {},
  ) {
    super(code, message, { path });
  }
}

/** A limit that the caller should wait out. */
export const tooMany = (status: 429 | 503, limit: string, message: string, seconds: number): HttpRefusal =>
  new HttpRefusal(status, { code: "limit", message, path: limit }, { "Retry-After": seconds });

/** By an error's code and path, or its code alone. Any other is the request's fault, and so 400. */
const STATUSES: Readonly<Record<string, number>> = {
  "forbidden token": 401,
  "forbidden seat": 403,
  "unknown-name id": 404,
  "bad-answer revision": 409,
  "unavailable taken": 409,
  "limit waitingRequests": 429,
  "limit tables": 503,
  "unavailable disk": 507,
  unavailable: 503,
  "faulty-rule": 500,
};

const HEADERS: Readonly<Record<number, OutgoingHttpHeaders>> = {
  401: { "WWW-Authenticate": "Bearer" },
  429: { "Retry-After": 1 },
  503: { "Retry-After": 5 },
};

const statusOf = ({ code, path }: SandtableError): number => STATUSES[`${code} ${path}`] ?? STATUSES[code] ?? 400;

export function sendRefusal(response: ServerResponse, error: SandtableError): void {
  // Every `SandtableError` passes `instanceof HttpRefusal`, which goes by its brand.
  const { status = statusOf(error), headers } = error as Partial<HttpRefusal>;
  const { code, message, path, rule } = error;
  sendJson(response, status, JSON.stringify({ error: { code, message, path, rule } }), {
    ...HEADERS[status],
    ...headers,
  });
}
