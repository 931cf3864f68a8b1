import { TABLE_LIMITS, type TableLimits } from "../tables/tables.js";

/** What one host takes on over HTTP. `docs/hosting.md` says what each counts. */
const HTTP_LIMITS = {
  requestBytes: 65_536,
  newTableBytes: 8_388_608,
  connections: 10_000,
  streams: 5000,
  streamsPerToken: 100,
  // These are counts in `RATE_SECONDS`.
  requestRate: 2000,
  talkRate: 20,
  wrongTokenRate: 200,
  wrongKeyRate: 10,
};

export type HttpLimits = Readonly<typeof HTTP_LIMITS>;

export type HostLimits = HttpLimits & TableLimits;

export const HOST_LIMITS: HostLimits = { ...HTTP_LIMITS, ...TABLE_LIMITS };

export const RATE_SECONDS = 10;
