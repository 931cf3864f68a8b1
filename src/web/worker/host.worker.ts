import { expose } from "comlink";
import { SandtableError } from "../../engine/definition/errors.js";
import { makeCatalog } from "../../games/catalog.js";
import type { Host } from "../../host/host.js";
import { localHost } from "../../host/local-host.js";
import { answer } from "../threads/answer.js";
import type { Report } from "../threads/pool.js";

/** A refusal crosses between threads as data, to keep its code, path and rule. */
type Response = { readonly result: unknown } | { readonly refusal: ReturnType<SandtableError["toJSON"]> };

export type Respond = typeof respond;

/** The built-in games alone. Any other code runs in a sandbox. */
const host = localHost(makeCatalog());

async function respond(method: keyof Host, args: readonly unknown[], report?: Report): Promise<Response> {
  try {
    return { result: await answer(host, method, args, report) };
  } catch (error) {
    if (error instanceof SandtableError) return { refusal: error.toJSON() };
    throw error;
  }
}

expose(respond);
