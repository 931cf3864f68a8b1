/**
 * Where a game's dice, and its policies' chances, come from. An ordinary seed's generator is fast, but its next dice
 * can be worked out from its last. Sealed dice are HMACs of a count, under a secret key.
 */
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { Random } from "../engine/definition/procedure.js";
import { Stream, streamsOf, type StreamPosition } from "../engine/run/random.js";

// A seed gives the same dice in every release: nothing in this file may change what it computes.

/** How far each stream has been drawn. */
export interface StreamPositions {
  readonly dice: StreamPosition;
  readonly policy: StreamPosition;
  /** @internal Takes their place once the dice are sealed, with how many numbers each has given under this key. */
  readonly sealed?: { readonly key: string; readonly dice: number; readonly policy: number };
}

export interface Streams {
  readonly dice: Random;
  readonly policy: Random;
  positions(): StreamPositions;
}

const TWO_TO_32 = 4294967296;

const signed = (key: string, text: string): Uint8Array => hmac(sha256, utf8ToBytes(key), utf8ToBytes(text));

class SealedStream implements Random {
  constructor(
    private readonly key: string,
    private readonly purpose: string,
    public drawn: number,
  ) {}

  /** Redraws the remainder that would bias it. */
  below(count: number): number {
    const bucket = Math.floor(TWO_TO_32 / count);
    for (;;) {
      const { buffer, byteOffset } = signed(this.key, `${this.purpose}:${this.drawn++}`);
      const value = Math.floor(new DataView(buffer, byteOffset).getUint32(0) / bucket);
      if (value < count) return value;
    }
  }
}

export const firstPositions = (seed: string): StreamPositions => ({
  dice: streamsOf(seed, "dice")(0).position,
  policy: streamsOf(seed, "policy")(0).position,
});

export const sealedWith = (at: StreamPositions, key: string): StreamPositions => ({
  ...at,
  sealed: { key, dice: 0, policy: 0 },
});

/** Players have seen the dice that an undo takes back, so sealed dice go on under a new key. Others fall as before. */
export const afterUndo = (at: StreamPositions): StreamPositions =>
  at.sealed ? sealedWith(at, bytesToHex(signed(at.sealed.key, "undo"))) : at;

export function streamsAt(at: StreamPositions): Streams {
  if (!at.sealed) {
    const [dice, policy] = [new Stream(at.dice), new Stream(at.policy)];
    return { dice, policy, positions: () => ({ dice: dice.position, policy: policy.position }) };
  }
  const { key } = at.sealed;
  const dice = new SealedStream(key, "dice", at.sealed.dice);
  const policy = new SealedStream(key, "policy", at.sealed.policy);
  return { dice, policy, positions: () => ({ ...at, sealed: { key, dice: dice.drawn, policy: policy.drawn } }) };
}
