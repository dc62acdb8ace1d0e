import path from 'node:path';
import * as z from 'zod/mini';
import { LANGUAGES } from '../common/language.ts';
import type { Workspace } from '../ports.ts';

export const SETTINGS_FILE = 'loomcoding.toml';
export const MAX_SETTINGS_KIB = 64;

export function settingsFiles(workspace: Workspace, root: string): { project: string; user: string } {
  return { project: path.join(root, SETTINGS_FILE), user: workspace.userSettingsFile() };
}

export const EVIDENCE_RULES = ['verified', 'exists'] as const;

/** Ask the agent, tell the user, or neither. */
export const RESPONSES = ['ask', 'tell', 'off'] as const;

const strings = z.array(z.string());

/** The settings in force, once both files, the locale and the environment have had their say. */
export const settingsSchema = z.object({
  language: z.enum(LANGUAGES),
  /** Absent: notify the desktop. Empty: notify no one. */
  notifyCommand: z.optional(strings),
  odd: z.object({
    enabled: z.boolean(),
    evidence: z.enum(EVIDENCE_RULES),
    // Sessions that were stored before these keys existed have their defaults.
    claims: z._default(z.enum(RESPONSES), 'ask'),
    unchecked: z._default(z.enum(RESPONSES), 'tell'),
    weakened: z._default(z.enum(['tell', 'off']), 'tell'),
    ignore: strings,
    files: strings,
  }),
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
