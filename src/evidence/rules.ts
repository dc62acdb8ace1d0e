// Does this call prove that? One function a rule, tried in order.

import { shorten } from '../common/text.ts';
import type { Evidence } from '../document/model.ts';
import type { Sources } from '../project/sources.ts';
import type { Citation, Proof } from '../records.ts';
import type { Settings } from '../settings/schema.ts';
import { matchCheck } from '../shell/check.ts';
import { displayCommand } from '../shell/display.ts';
import { masksFailure } from '../shell/masking.ts';
import { REMEMBERED_COMMAND_LENGTH } from './last-word.ts';
import { findCited, hasFailed, isSameCommand, type Ledger, type Run } from './ledger.ts';
import { fileChangedSince } from './staleness.ts';

export type Refusal =
  | { code: 'no_evidence' | 'unknown_call' | 'not_shell' | 'trivial' | 'unfinished' | 'masked' }
  | { code: 'wrong_check'; check: string }
  | { code: 'failed'; exit: number | undefined }
  | { code: 'superseded'; by: string }
  | { code: 'stale'; file: string };

export type Judgement =
  { ok: true; proof: Proof; exit: number | undefined } | { ok: false; refusal: Refusal; shown?: string };

/** What citations are judged against. */
export interface EvidenceContext {
  ledger: Ledger;
  level: Settings['odd']['evidence'];
  sources: Sources;
}

interface Case extends EvidenceContext {
  run: Run;
  check: string | undefined;
}

type Rule = (facts: Case) => Refusal | false | Promise<Refusal | false>;

const wrongCheck: Rule = ({ run, check }) =>
  check !== undefined && !runsCheck(run, check) && { code: 'wrong_check', check };

const trivial: Rule = ({ run }) => (run.kind === 'trivial' || !run.command) && { code: 'trivial' };

const unfinished: Rule = ({ run }) => run.exit === undefined && { code: 'unfinished' };

const failed: Rule = ({ run }) => hasFailed(run) && { code: 'failed', exit: run.exit };

const masked: Rule = ({ run, check }) => {
  const isOwnCheck = check !== undefined && matchCheck(run.command, check) === 'exact';
  return !run.shell && !isOwnCheck && masksFailure(run.command) && { code: 'masked' };
};

const superseded: Rule = ({ run, ledger }) => {
  const latest = ledger.runs.findLast((other) => isSameCommand(other, run) && other.exit !== undefined) ?? run;
  return hasFailed(latest) && { code: 'superseded', by: latest.number };
};

const stale: Rule = async ({ run, ledger, sources }) => {
  const file = await fileChangedSince(run, ledger, sources);
  return file !== undefined && { code: 'stale', file };
};

const RULES = {
  exists: [],
  verified: [wrongCheck, trivial, unfinished, failed, masked, superseded, stale],
};

export async function judge(
  citation: Citation,
  check: string | undefined,
  context: EvidenceContext,
): Promise<Judgement> {
  const namesCall = citation.call_id?.trim() || citation.command?.trim();
  if (!citation.text?.trim() || !namesCall) return { ok: false, refusal: { code: 'no_evidence' } };
  const cited = findCited(context.ledger, citation);
  if (!cited) return { ok: false, refusal: { code: 'unknown_call' } };
  const { run, number } = cited;
  if (!run || !number) return { ok: false, refusal: { code: 'not_shell' } };

  const shown = displayCommand(run.command);
  for (const rule of RULES[context.level]) {
    const refusal = await rule({ ...context, run, check });
    if (refusal) return { ok: false, refusal, shown };
  }
  const command = shorten(run.command, REMEMBERED_COMMAND_LENGTH);
  const proof = { call: number, command, cwd: run.cwd, shown, checking: run.kind === 'checking' };
  return { ok: true, proof, exit: run.exit };
}

/** An accepted citation, as a document gives it. */
export function evidenceOf(text: string, { proof, exit }: Judgement & { ok: true }): Evidence {
  return { text, command: proof.shown, call: proof.call, exit: exit ?? null };
}

/** The run on which a tick with no citation is judged. */
export function latestRunFor(check: string | undefined, { runs }: Ledger): Run | undefined {
  return runs.findLast((run) => (check === undefined ? run.kind === 'checking' : runsCheck(run, check)));
}

function runsCheck(run: Run, check: string): boolean {
  return matchCheck(run.command, check) !== 'different';
}
