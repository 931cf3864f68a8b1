import type { IncomingMessage } from "node:http";
import { SandtableError } from "../../engine/definition/errors.js";
import { isRecord } from "../../engine/definition/json.js";
import { HttpRefusal } from "./replies.js";

/** Far more than any request needs, and far less than would overflow the stack of whatever walks it. */
const DEEPEST = 200;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

const badBody = (message: string): SandtableError => new SandtableError("bad-input", message, { path: "body" });

function readBytes(request: IncomingMessage, limit: string, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const refuse = (): void => {
      const message = `The request is too large. Send at most ${most} bytes.`;
      reject(new HttpRefusal(413, { code: "limit", message, path: limit }));
    };
    if (Number(request.headers["content-length"]) > most) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", function take(chunk: Buffer) {
      if ((size += chunk.length) <= most) return void chunks.push(chunk);
      request.off("data", take);
      refuse();
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", () => reject(badBody("The request was cut short. Send it again.")));
  });
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw badBody(`The body must be JSON, in UTF-8. ${(error as Error).message}.`);
  }
}

/** A request's JSON object, of at most `most` bytes by the limit of that name. No body at all is an empty object. */
export async function readBody(request: IncomingMessage, limit: string, most: number): Promise<object> {
  const bytes = await readBytes(request, limit, most);
  const value = bytes.length === 0 ? {} : parse(bytes);
  if (!isRecord(value)) throw badBody("The body must be a JSON object, in braces.");
  if (isDeeperThan(DEEPEST, value)) throw badBody(`The body is nested too deeply. Keep within ${DEEPEST} levels.`);
  return value;
}
