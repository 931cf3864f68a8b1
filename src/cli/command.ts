import type { Readable, Writable } from "node:stream";
import type { Limits } from "../engine/definition/limits.js";
import type { Procedure } from "../engine/definition/procedure.js";
import type { Layer } from "../formats/reading/layers.js";
import type { NamedField } from "../formats/schemas/fields.js";
import type { Catalog } from "../games/catalog.js";
import type { NotationCheck } from "../plain-dice/dice-check.js";
import type { Token } from "./arguments/arguments.js";
import type { FieldFlag, Flags, FlagTable } from "./arguments/flags.js";

export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** `process`, or a test's stand-in. */
export interface Io {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export interface Listing {
  readonly summary: string;
  /** Each is loaded only when it is used, to keep start-up short. */
  load(): Promise<{ readonly command: Command }>;
}

/** One use of a command, with its arguments sorted out. */
export interface Call {
  readonly io: Io;
  readonly flags: Flags;
  /** The words that are neither flags nor the procedure's name. */
  readonly operands: readonly string[];
  /** The five games and any from `--load`. */
  readonly catalog: Catalog;
  readonly commands: Readonly<Record<string, Listing>>;
  readonly limits: Limits;
  readonly procedure: Procedure | undefined;
  /** Each roll, where the procedure is dice. If there are several, `procedure` has the fields of them all. */
  readonly rolls: readonly NotationCheck[];
  /** `--set` and the procedure's own flags, in the order given. */
  readonly fieldFlags: readonly FieldFlag[];
  /** Grows as files are read, so that no output overwrites one. */
  readonly filesRead: string[];
  /** Grows likewise, so that any later error with a path can name its file and line. */
  readonly layers: Layer[];
}

/** What a command makes of the file that it is given, where that decides which flags it takes. */
export interface Subject {
  /** Its fields are flags too. */
  readonly procedure?: Procedure;
  /** The same, where they are not a procedure's. */
  readonly fields?: readonly NamedField[];
  /** For tab completion: what a flag's value could be or, for "", the next word. */
  candidates?(flag: string): readonly string[] | undefined;
  run(call: Call): Promise<void>;
}

interface Usage {
  /** What follows its name in help, such as `PROCEDURE` or `GAME [ID]`. */
  readonly usage: string;
  /** More than the summary in the table of commands. */
  readonly description?: string;
  /** Whole command lines. */
  readonly examples?: readonly string[];
  /** Whether the first word names a procedure, whose fields are then flags too. A function decides by the word. */
  readonly takesProcedure?: true | ((word: string) => boolean);
  /** Whether the words after the first may be more of some dice. By default, only where it has no operands. */
  readonly takesDice?: boolean;
  /** Whether those words may be several rolls. */
  readonly takesSeveralRolls?: true;
  /** How many other words it takes at most. The default is none. */
  readonly operands?: number;
  /** The names that its `--limit` takes, where it reads that flag itself and they are not the engine's. */
  readonly ownLimits?: readonly string[];
  readonly flags: FlagTable;
}

/** To fail, it throws a `SandtableError`. */
export type Command = Usage &
  /** It may return an exit code. */
  (
    | { run(call: Call): Promise<number> | Promise<void> }
    /** `words` are the first word that is no flag's value, and those that follow it directly. */
    | { open(words: readonly string[], tokens: readonly Token[], catalog: Catalog): Promise<Subject> }
    /** Its first word names one of these. */
    | { readonly verbs: Readonly<Record<string, Listing>> }
  );
