// The question for the auditor, and the reading of its answer.
import * as z from 'zod/mini';
import { oneLine, shorten } from '../common/text.ts';
import type { Ledger, Run } from '../evidence/ledger.ts';
import type { Audit, StoredFinding } from '../records.ts';
import { displayCommand } from '../shell/display.ts';
import type { Goal } from './model.ts';

const REPLY_EDGE = 2000;
const CALLS_SHOWN = 40;
const FILES_SHOWN = 40;
const MAX_NOTE_LENGTH = 300;

const answerSchema = z.object({ verdict: z.enum(['continue', 'complete', 'blocked']), note: z.nullish(z.string()) });

export interface AuditFacts {
  reply: string;
  openTasks: string;
  /** Where the record falls short of the reply or the completion. */
  doubts: string[];
  findings: StoredFinding[];
}

/** Its shape is public: `auditor_command` reads it. */
export function auditQuestion(goal: Goal, { calls, runs }: Ledger, { reply, openTasks, doubts, findings }: AuditFacts) {
  const { completion } = goal;
  const latest = (files: string[]) => [...new Set(files.toReversed())].slice(0, FILES_SHOWN).reverse();
  return {
    objective: goal.objective,
    objective_by: goal.byAgent ? 'agent' : 'user',
    reply: reply.length > 2 * REPLY_EDGE ? `${reply.slice(0, REPLY_EDGE)}\n…\n${reply.slice(-REPLY_EDGE)}` : reply,
    claim: completion
      ? {
          summary: completion.summary,
          evidence: completion.evidence.map(({ citation, proof }) => ({ text: citation.text, call: proof.call })),
        }
      : null,
    open_tasks: openTasks,
    // A check says more than the many looks that may have followed it.
    commands: runs
      .filter((run, at) => at >= runs.length - CALLS_SHOWN || isLatestCheck(run, runs))
      .slice(-2 * CALLS_SHOWN)
      .map(commandShown),
    edited_files: latest(calls.flatMap(({ name, paths = [] }) => (name === 'edit' ? paths : []))),
    changed_files: latest(calls.flatMap(({ changed = [] }) => changed)),
    doubts,
    weakened_tests: findings.map(({ text }) => text),
  };
}

function isLatestCheck(run: Run, runs: Run[]): boolean {
  return run.checks.length > 0 && runs.findLast(({ key }) => key === run.key) === run;
}

function commandShown({ number, command, exit, checks }: Run) {
  const results = checks.map(({ text, result, tests }) => ({ check: displayCommand(text), result, tests }));
  return { call: number, command: displayCommand(command), exit: exit ?? null, checks: results };
}

/** Small models like to wrap their JSON in prose or a fence. Undefined if there is no verdict in the answer. */
export function readAnswer(answer: string): Audit | undefined {
  try {
    const json = answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
    const { verdict, note } = answerSchema.parse(JSON.parse(json));
    return { verdict, note: auditNote(note ?? '') };
  } catch {
    return undefined;
  }
}

export function auditNote(text: string): string {
  return shorten(oneLine(text), MAX_NOTE_LENGTH);
}
