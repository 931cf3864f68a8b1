import { notJson } from "./interner.js";

/** The low two bits of a token say what the rest is. */
const WHOLE = 0;
const WORD = 1;
const LIST = 2;
const RECORD = 3;
const LARGEST_WHOLE = 2 ** 27;
const LONGEST_TOKEN = 5;

/** The keys of a record so far, in the order met. */
class Shape {
  /** Records mostly have the keys, and often the values, of the last one that came this way. */
  lastKey: string | undefined = undefined;
  lastNext: Shape | undefined = undefined;
  lastWord: unknown = this;
  lastToken = 0;
  next: Map<string, Shape> | undefined = undefined;
  /** The first shape that had the same keys in any order. Fields are packed in its order. */
  usual: Shape | undefined = undefined;
  token = 0;
  private listed: string[] | undefined = undefined;

  constructor(
    readonly before: Shape | undefined,
    readonly key: string,
  ) {}

  get keys(): readonly string[] {
    return (this.listed ??= keysOf(this));
  }

  after(key: string): Shape {
    let next = (this.next ??= new Map()).get(key) as Shape | undefined;
    if (!next) this.next.set(key, (next = new Shape(this, key)));
    this.lastKey = key;
    return (this.lastNext = next);
  }
}

function keysOf(last: Shape): string[] {
  const keys: string[] = [];
  for (let shape = last; shape.before; shape = shape.before) keys.push(shape.key);
  return keys.reverse();
}

/**
 * Numbers distinct JSON values from 0, whatever their key order, as an `Interner` does. It keeps each as a few bytes
 * and cannot give it back, so a million states cost little memory and leave the garbage collector nothing to trace.
 */
export class StateIndex {
  size = 0;
  /** How many numbers, words and lists the last value was made of. */
  lastSize = 0;
  private bytes = new Uint8Array(64);
  private written = 0;
  /** Where each value starts in `bytes`, and then where the last ends. */
  private starts = new Int32Array(16);
  /** Pairs of hash and id + 1, open-addressed. */
  private slots = new Int32Array(16);
  private hash = 0;
  private readonly noKeys = new Shape(undefined, "");
  private readonly shapes = new Map<string, Shape>();
  /** Text, flags, null, and numbers that are not small and whole. */
  private readonly words = new Map<unknown, number>();

  idOf(value: unknown): number {
    const slot = this.slotOf(value);
    const { slots } = this;
    if (slots[slot + 1] !== 0) return slots[slot + 1]! - 1;
    const id = this.size++;
    slots[slot] = this.hash;
    slots[slot + 1] = id + 1;
    if (this.size === this.starts.length) this.starts = grown(this.starts);
    this.starts[this.size] = this.written;
    if (this.size * 3 > slots.length) this.growSlots();
    return id;
  }

  /** The number of a value that has one, or -1. */
  find(value: unknown): number {
    return this.slots[this.slotOf(value) + 1]! - 1;
  }

  /** Packs a value after the last, and finds the slot that holds it or would. */
  private slotOf(value: unknown): number {
    const from = (this.written = this.starts[this.size]!);
    this.lastSize = 0;
    this.pack(value);
    const { bytes, slots, starts, written } = this;
    let hash = 0x11c9dc5;
    for (let at = from; at < written; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    this.hash = hash ^= hash >>> 15;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const held = slots[slot + 1]!;
      if (held === 0) return slot;
      if (slots[slot] !== hash) continue;
      const end = starts[held]!;
      let theirs = starts[held - 1]!;
      let ours = from;
      if (end - theirs !== written - from) continue;
      while (theirs < end && bytes[theirs] === bytes[ours++]) theirs++;
      if (theirs === end) return slot;
    }
  }

  /** Seven bits a byte, with the eighth set where more follow. */
  private write(token: number): void {
    if (this.written + LONGEST_TOKEN > this.bytes.length) this.bytes = grown(this.bytes);
    const { bytes } = this;
    let at = this.written;
    let left = token;
    for (; left > 127; left >>>= 7) bytes[at++] = left | 128;
    bytes[at] = left;
    this.written = at + 1;
    this.lastSize++;
  }

  /** A list or a record is its parts, and then a token that says how many they were. */
  private pack(value: unknown): void {
    if (isSmallWhole(value)) this.write(wholeToken(value));
    else if (typeof value !== "object" || value === null) this.write(this.wordToken(value));
    else if (Array.isArray(value)) this.packList(value);
    else this.packRecord(value as Record<string, unknown>);
  }

  private packList(list: readonly unknown[]): void {
    for (let index = 0; index < list.length; index++) this.pack(list[index]);
    this.write((list.length << 2) | LIST);
  }

  private packRecord(record: Record<string, unknown>): void {
    const { written, lastSize } = this;
    let shape = this.noKeys;
    for (const key in record) {
      const field = record[key];
      if (field === undefined) continue;
      shape = shape.lastKey === key ? shape.lastNext! : shape.after(key);
      if (isSmallWhole(field)) this.write(wholeToken(field));
      else if (typeof field === "object" && field !== null) this.pack(field);
      else {
        if (field !== shape.lastWord) {
          shape.lastToken = this.wordToken(field);
          shape.lastWord = field;
        }
        this.write(shape.lastToken);
      }
    }
    // A Map or Set has no keys of its own, so all would look alike.
    if (shape === this.noKeys && Object.prototype.toString.call(record) !== "[object Object]")
      throw notJson(`a ${record.constructor.name}`);
    const usual = shape.usual ?? this.usualFor(shape);
    if (usual !== shape) {
      this.written = written;
      this.lastSize = lastSize;
      for (const key of usual.keys) this.pack(record[key]);
    }
    this.write(usual.token);
  }

  private usualFor(shape: Shape): Shape {
    const name = JSON.stringify(keysOf(shape).sort());
    if (!this.shapes.has(name)) {
      shape.token = (this.shapes.size << 2) | RECORD;
      this.shapes.set(name, shape);
    }
    return (shape.usual = this.shapes.get(name)!);
  }

  private wordToken(word: unknown): number {
    let token = this.words.get(word);
    if (token !== undefined) return token;
    if (typeof word === "number" && !Number.isFinite(word)) throw notJson(String(word));
    if (["function", "symbol", "bigint"].includes(typeof word)) throw notJson(`a ${typeof word}`);
    this.words.set(word, (token = (this.words.size << 2) | WORD));
    return token;
  }

  private growSlots(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }
}

const isSmallWhole = (value: unknown): value is number =>
  typeof value === "number" && (value | 0) === value && value < LARGEST_WHOLE && value > -LARGEST_WHOLE;

/** 0, -1, 1, -2 and so on count up from 0. */
const wholeToken = (value: number): number => (((value << 1) ^ (value >> 31)) << 2) | WHOLE;

/** A copy of a typed array, with room for as much again. */
export function grown<T extends Int32Array | Float64Array | Uint8Array>(array: T): T {
  const larger = new (array.constructor as new (length: number) => T)(array.length * 2);
  larger.set(array);
  return larger;
}
