/** What the page and a sandbox's worker say to each other. The worker's side is JSON text, and is never trusted. */
import type { ErrorCode } from "../../engine/definition/errors.js";
import type { Host } from "../../host/host.js";

export type Request =
  /** Has a spare run a game of our own, so that the engine is warm for the user's. */
  | { readonly kind: "rehearse" }
  /** A worker loads one game, once, before any call. */
  | { readonly kind: "load"; readonly source: string; readonly version: string }
  | { readonly kind: "language"; readonly id: number; readonly source: string }
  | {
      readonly kind: "call";
      readonly id: number;
      readonly method: keyof Host;
      readonly args: readonly unknown[];
      readonly wantsProgress: boolean;
    };

export interface Fault {
  readonly code: ErrorCode;
  readonly message: string;
  readonly path?: string | null;
  readonly rule?: string | null;
  readonly line?: number;
  readonly column?: number;
}

export type Message =
  /** The worker has started, or is still getting on with its work. */
  | { readonly kind: "alive" }
  | { readonly kind: "progress" | "result"; readonly id: number; readonly value?: unknown }
  | { readonly kind: "fault"; readonly id: number; readonly value: Fault };
