import { createHash } from 'node:crypto';

/** A short, stable name for a text: safe as a file name, and long enough never to collide. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
