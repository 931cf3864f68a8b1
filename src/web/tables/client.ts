/** The app's end of a host's routes. A token goes in a header, and never in an address. */

/** The host answered, and said no. */
export class Refused extends Error {
  readonly status: number;
  readonly code: string | undefined;
  readonly path: string | undefined;

  constructor(status: number, { message, code, path }: { message: string; code?: string; path?: string | null }) {
    super(message);
    this.status = status;
    this.code = code;
    this.path = path ?? undefined;
  }
}

/** No answer came from the host, so what was asked may or may not have been done. */
export class OutOfTouch extends Error {
  constructor() {
    super("The host cannot be reached. Check this device's connection, and that the host is running.");
  }
}

export interface RequestOptions {
  readonly token?: string;
  /** The default is `POST` with a body, and `GET` without. */
  readonly method?: string;
  readonly body?: unknown;
  /** Asks for no update in reply to a command. */
  readonly isMinimal?: boolean;
  /** Aborting it rejects with its reason. */
  readonly signal?: AbortSignal;
  /** After this many milliseconds with no answer, the host is out of touch. */
  readonly patience?: number;
}

const USUAL_PATIENCE = 20_000;

/** The host words its refusals. Anything else comes from something in between, such as a proxy whose host is down. */
async function failureOf(response: Response): Promise<Error> {
  const reply = (await response.json().catch(() => undefined)) as { error?: { message?: unknown } } | undefined;
  const { status } = response;
  if (typeof reply?.error?.message === "string") return new Refused(status, reply.error as { message: string });
  return status >= 500 ? new OutOfTouch() : new Refused(status, { message: "There is no host at this address." });
}

/** Gives a response that is no refusal, with its body still to be read. `path` is what follows `api/`. */
export async function respond(
  path: string,
  { token, method, body, isMinimal, signal }: RequestOptions,
): Promise<Response> {
  const response = await fetch(`api/${path}`, {
    signal,
    method: method ?? (body === undefined ? "GET" : "POST"),
    cache: "no-store",
    headers: {
      ...(token !== undefined && { Authorization: `Bearer ${token}` }),
      ...(isMinimal && { Prefer: "return=minimal" }),
      ...(body !== undefined && { "Content-Type": "application/json" }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  }).catch(() => Promise.reject(new OutOfTouch()));
  if (!response.ok) throw await failureOf(response);
  return response;
}

/** Gives the reply: parsed if it is JSON, and otherwise as text. It rejects with `Refused` or `OutOfTouch`. */
export async function request<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  const { signal, patience = USUAL_PATIENCE } = options;
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort();
  const timer = setTimeout(giveUp, patience);
  signal?.addEventListener("abort", giveUp);
  try {
    signal?.throwIfAborted();
    const response = await respond(path, { ...options, signal: attempt.signal });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return (await (isJson ? response.json() : response.text())) as Reply;
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof Refused ? error : new OutOfTouch();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}
