import * as z from 'zod/mini';
import { LANGUAGES } from '../common/language.ts';

export const EVIDENCE_RULES = ['verified', 'exists'] as const;

const strings = z.array(z.string());

/** The settings in force, once both files, the locale and the environment have had their say. */
export const settingsSchema = z.object({
  language: z.enum(LANGUAGES),
  /** Absent: notify the desktop. Empty: notify no one. */
  notifyCommand: z.optional(strings),
  odd: z.object({ enabled: z.boolean(), evidence: z.enum(EVIDENCE_RULES), ignore: strings, files: strings }),
  goal: z.object({
    enabled: z.boolean(),
    continuations: z.number(),
    minutes: z.number(),
    /** 0: no ceiling. */
    tokens: z.number(),
    auditor: z.boolean(),
    auditorCommand: z.optional(strings),
  }),
});

export type Settings = z.infer<typeof settingsSchema>;
