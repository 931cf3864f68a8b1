import { SandtableError, type ErrorCode, type ErrorPlace } from "../../engine/definition/errors.js";
import { placeInFiles } from "../../formats/joined-source.js";

/** Both count from 1. */
export interface SourcePlace {
  readonly line?: number;
  readonly column?: number;
}

/** A failure of a user's game, at load or in a rule. Its message starts with its line, where that is known. */
export class GameFault extends SandtableError {
  /** The message without the line. */
  readonly reason: string;
  readonly line?: number;
  readonly column?: number;

  constructor(code: ErrorCode, reason: string, place: ErrorPlace & SourcePlace = {}, source = "") {
    const { line } = place;
    const where = line === undefined ? "" : `${placeInFiles(source, line) ?? `Line ${line} of the game`}: `;
    super(code, where + reason, place);
    this.reason = reason;
    this.line = place.line;
    this.column = place.column;
  }
}

/** `instanceof` would take any `SandtableError` for one. */
export const isGameFault = (error: unknown): error is GameFault => error instanceof SandtableError && "reason" in error;
