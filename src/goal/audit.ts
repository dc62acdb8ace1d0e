// The question for the auditor, and the reading of its answer.
import * as z from 'zod/mini';
import { oneLine, shorten } from '../common/text.ts';
import type { Ledger } from '../evidence/ledger.ts';
import type { Audit, StoredFinding } from '../records.ts';
import { displayCommand } from '../shell/display.ts';
import type { Goal } from './model.ts';

const REPLY_EDGE = 2000;
const CALLS_SHOWN = 40;
const MAX_NOTE_LENGTH = 300;

const answerSchema = z.object({ verdict: z.enum(['continue', 'complete', 'blocked']), note: z.nullish(z.string()) });

export function auditQuestion(
  goal: Goal,
  reply: string,
  openTasks: string,
  { calls, runs }: Ledger,
  findings: StoredFinding[],
) {
  const edits = calls.flatMap((call) => (call.name === 'edit' ? call.paths : call.changed) ?? []);
  return {
    objective: goal.objective,
    reply: reply.length > 2 * REPLY_EDGE ? `${reply.slice(0, REPLY_EDGE)}\n…\n${reply.slice(-REPLY_EDGE)}` : reply,
    claim: goal.claim
      ? {
          summary: goal.claim.summary,
          evidence: goal.claim.evidence.map(({ citation, proof }) => ({ text: citation.text, call: proof.call })),
        }
      : null,
    open_tasks: openTasks,
    commands: runs.slice(-CALLS_SHOWN).map((run) => ({
      call: run.number,
      command: displayCommand(run.command),
      exit: run.exit ?? null,
      checks: run.checks.map(({ text, result, tests }) => ({ check: displayCommand(text), result, tests })),
    })),
    edited_files: [...new Set(edits)].slice(-CALLS_SHOWN),
    weakened_tests: findings.map(({ text }) => text),
  };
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
