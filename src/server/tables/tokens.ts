import { createHash, randomBytes } from "node:crypto";
import { SandtableError } from "../../engine/definition/errors.js";

export const newToken = (): string => randomBytes(24).toString("base64url");
export const newTableId = (): string => randomBytes(8).toString("hex");

/** A token is 192 random bits, so a fast hash with no salt gives nothing away. */
export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** It is the same for a table that does not exist, so that nobody can learn which do. */
export const badToken = (): SandtableError =>
  new SandtableError("forbidden", "This link does not open a table here. Ask the referee for a new one.", {
    path: "token",
  });
