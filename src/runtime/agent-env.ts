// What odd tells itself through the environment of an agent that it starts.

import type { Env } from '../ports.ts';
import type { Limits } from '../records.ts';

/** An agent that is started as auditor must not run our hooks in turn. */
export const AUDITOR_ENV = { ODD_AUDITOR: '1' };

export function isAuditor(env: Env): boolean {
  return env.ODD_AUDITOR === AUDITOR_ENV.ODD_AUDITOR;
}

/** An unattended run: its id, by which it finds its session, and the ceilings given on its command line. */
export interface Run {
  id: string;
  limits: Partial<Limits>;
}

export function runEnv({ id, limits }: Run): Env {
  const given = Object.entries(limits).flatMap(([name, limit]) => (limit === undefined ? [] : [[name, String(limit)]]));
  return { ODD_RUN: new URLSearchParams([['id', id], ...given] as [string, string][]).toString() };
}

export function runOf(env: Env): Run | undefined {
  if (!env.ODD_RUN) return undefined;
  const { id = '', ...given } = Object.fromEntries(new URLSearchParams(env.ODD_RUN));
  const limits = Object.entries(given).map(([name, limit]) => [name, Number(limit)] as const);
  return { id, limits: Object.fromEntries(limits.filter(([, limit]) => limit >= 0)) };
}
