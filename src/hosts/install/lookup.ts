// Reads a host's settings, which may have any shape.
import * as z from 'zod/mini';

export function at(value: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => z.looseObject({}).safeParse(inner).data?.[key], value);
}

export function listAt(value: unknown, path: string[]): unknown[] {
  const list = at(value, path);
  return Array.isArray(list) ? list : [];
}
