/** The most source that a user's game in the app can have. */
export const MOST_SOURCE_BYTES = 500_000;
