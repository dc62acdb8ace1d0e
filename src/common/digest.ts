import murmur from 'murmurhash3js-revisited';

/**
 * A short, stable name for a text, safe as a file name. It guards against accidents, not attackers, and loading
 * node:crypto would cost every hook a fifth of Node's own start.
 */
export function digest(content: string | Uint8Array): string {
  return murmur.x86.hash128(typeof content === 'string' ? Buffer.from(content) : content);
}
