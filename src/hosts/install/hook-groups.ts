// Claude Code, Codex and Gemini CLI all keep hooks as `hooks.<event>[].hooks[]`.
import * as z from 'zod/mini';
import type { Entry } from './json.ts';
import { listAt } from './json.ts';

/** A group for our hook alone. The user, or the host's own menu, may later add other hooks to it. */
export function hookGroup(event: string, matcher: string | undefined, hook: object, ours: z.ZodMiniType): Entry {
  return {
    path: ['hooks', event],
    listed: true,
    value: { matcher, hooks: [hook] },
    ours: matching(z.object({ hooks: z.tuple([ours]) })),
    amongOthers: { path: ['hooks'], listed: true, value: hook, ours: matching(ours) },
  };
}

/** Our hook of that entry, as the settings hold it. */
export function registeredHook(settings: unknown, { path, amongOthers }: Entry): unknown {
  const hooks = listAt(settings, path).flatMap((group) => listAt(group, ['hooks']));
  return hooks.find((hook) => amongOthers?.ours?.(hook));
}

export function matching(schema: z.ZodMiniType): (found: unknown) => boolean {
  return (found) => schema.safeParse(found).success;
}
