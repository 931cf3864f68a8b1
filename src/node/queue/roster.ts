import type { Redis } from "ioredis";
import { PREFIX } from "./connection.js";

// Workers say that they are there, and with which rules, so that a job with nobody to do it need not wait in silence.

export interface Presence {
  readonly threads: number;
  readonly fingerprints: readonly string[];
  /** What the server refuses it, if it cannot work. */
  readonly refusal?: string;
}

export const HEARTBEAT_MILLISECONDS = 1000;
const LAPSE_MILLISECONDS = 4000;
const ROSTER = `${PREFIX}:workers`;
const keyOf = (id: string): string => `${ROSTER}:${id}`;

/** The entry of a worker that could not start. It stays a while, for a command that finds nobody to read. */
const TURNED_AWAY = { id: "turned-away", milliseconds: 600_000 };

export async function signIn(redis: Redis, id: string, presence: Presence, lapse = LAPSE_MILLISECONDS): Promise<void> {
  await Promise.all([redis.set(keyOf(id), JSON.stringify(presence), "PX", lapse), redis.sadd(ROSTER, id)]);
}

export async function signOut(redis: Redis, id: string): Promise<void> {
  await Promise.all([redis.del(keyOf(id)), redis.srem(ROSTER, id)]);
}

export const leaveRefusal = (redis: Redis, presence: Presence): Promise<void> =>
  signIn(redis, TURNED_AWAY.id, presence, TURNED_AWAY.milliseconds);

export const clearRefusal = (redis: Redis): Promise<void> => signOut(redis, TURNED_AWAY.id);

export async function workersPresent(redis: Redis): Promise<Presence[]> {
  const ids = await redis.smembers(ROSTER);
  const entries = ids.length > 0 ? await redis.mget(ids.map(keyOf)) : [];
  const lapsed = ids.filter((_, index) => entries[index] === null);
  if (lapsed.length > 0) await redis.srem(ROSTER, lapsed);
  return entries.flatMap((entry) => (entry === null ? [] : [JSON.parse(entry) as Presence]));
}
