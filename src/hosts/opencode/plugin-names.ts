import * as z from 'zod/mini';

/** OpenCode's settings list a plugin by its name or path, alone or in a pair with its options. */
export function pluginNames(settings: unknown): string[] {
  const listed = z.object({ plugin: z.array(z.unknown()) }).safeParse(settings).data?.plugin ?? [];
  return listed.flat().filter((name) => typeof name === 'string');
}
