// The input of `odd_track`.
import * as z from 'zod/mini';
import { citation } from '../records.ts';

/** Whatever is not a citation counts as an empty one, which the rules refuse as `no_evidence`. */
const evidence = z.catch(z.extend(citation, { by: z.optional(z.string()) }), {});
const handle = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const feature = z.string().check(z.minLength(1));

const tasks = z
  .array(
    z.union([
      z.pipe(
        z.string(),
        z.transform((text) => ({ text, check: undefined })),
      ),
      z.object({ text: z.string(), check: z.optional(z.string()) }),
    ]),
  )
  .check(z.minLength(1));

export const operationSchema = z.discriminatedUnion('op', [
  z.object({
    op: z.literal('create'),
    feature: z.string().check(z.regex(/^[a-z0-9_-]{1,64}$/)),
    objective: z.string(),
    tasks,
  }),
  z.object({ op: z.literal('add'), feature, tasks }),
  z.object({ op: z.literal('done'), feature, id: z.union([handle, z.array(handle).check(z.minLength(1))]), evidence }),
  z.object({ op: z.literal(['block', 'reopen', 'drop']), feature, id: handle, reason: z.string() }),
  z.object({
    op: z.literal('amend'),
    feature,
    id: handle,
    reason: z.string(),
    text: z.optional(z.string()),
    check: z.optional(z.string()),
  }),
  z.object({ op: z.literal('log'), feature, text: z.string() }),
  z.object({ op: z.literal('read'), feature: z.optional(z.string()) }),
]);

export type Operation = z.infer<typeof operationSchema>;
