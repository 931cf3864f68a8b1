import { isGameFault, type SourcePlace } from "../sandbox/fault.js";
import { messageOf } from "../ui/problem.js";

/** Why a text gives no result. */
export interface Fault extends SourcePlace {
  readonly reason: string;
}

export function faultOf(error: unknown): Fault {
  if (!isGameFault(error)) return { reason: messageOf(error) };
  return { reason: messageOf(error.reason), line: error.line, column: error.column };
}

export const faultInWords = ({ line, reason }: Fault): string =>
  line === undefined ? reason : `Line ${line}: ${reason}`;
