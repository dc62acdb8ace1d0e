export const MAX_BYTES = 256 * 1024;
export const MAX_TASKS = 2000;
/** Lists and quotes, one inside another. */
export const MAX_DEPTH = 32;
/** Characters in one text from the agent. */
export const MAX_TEXT = 1000;
/** The gate allows less, but mostly finds the parse of an earlier event in the cache. */
export const MAX_PARSE_MS = 3500;
/** No turn waits for a review, and a busy CI machine must not fail one. */
export const MAX_REVIEW_PARSE_MS = 60_000;
/** A document full of doubtful lines must not flood the terminal or the cache. */
export const MAX_WARNINGS = 50;
