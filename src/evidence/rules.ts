// Does this call prove that? One function a rule, tried in order.
import type { Evidence } from '../document/model.ts';
import { asksToSeeFailure } from '../intent/task-words.ts';
import type { Citation, Proof } from '../records.ts';
import type { Settings } from '../settings/schema.ts';
import { folderOfCheck, matchCheck } from '../shell/check.ts';
import { displayCommand } from '../shell/display.ts';
import { masksFailure } from '../shell/masking.ts';
import { commandKey, unmaskedLine } from '../shell/rewrite.ts';
import { storedCommand } from '../shell/stored.ts';
import { changeAfter, findCited, hasFailed, type Ledger, type Run, supersedingRun } from './ledger.ts';

export type Refusal =
  | { code: 'no_evidence' | 'unknown_call' | 'not_shell' | 'manual' | 'trivial' | 'unfinished' | 'no_tests' }
  | { code: 'wrong_check'; check: string; outside: boolean }
  | { code: 'failed'; exit: number | undefined; failures?: number }
  | { code: 'masked'; instead?: string }
  | { code: 'superseded'; by: string }
  | { code: 'stale'; file?: string };

export type Judgement =
  { ok: true; proof: Proof; exit: number | undefined } | { ok: false; refusal: Refusal; shown?: string };

/** What citations are judged against. */
export interface EvidenceContext {
  ledger: Ledger;
  level: Settings['odd']['evidence'];
  /** Whether a line that began in `cwd`, and moved to `folder`, is still in the repository. */
  isInRepository(cwd: string, folder: string): boolean;
}

/** What is to be proven: a task, or with none of these, a goal. */
export interface Subject {
  text?: string;
  check?: string;
  manual?: boolean;
}

interface Case extends EvidenceContext {
  run: Run;
  check: string | undefined;
}

type Rule = (facts: Case) => Refusal | false;

const wrongCheck: Rule = ({ run, check, isInRepository }) => {
  if (check === undefined) return false;
  if (matchOf(run, check) === 'different') return { code: 'wrong_check', check, outside: false };
  const folder = folderOfCheck(run.command, storedCommand(check), run.shell);
  return folder !== null && !isInRepository(run.cwd, folder) && { code: 'wrong_check', check, outside: true };
};

const trivial: Rule = ({ run }) => (run.kind === 'trivial' || !run.command) && { code: 'trivial' };

const unfinished: Rule = ({ run, check }) => {
  // Output speaks only for the commands that it is read for, and a task's own check may hold others.
  const isRead = check === undefined || hasFailed(run) || run.checks.some(({ text }) => text === storedCommand(check));
  return !(run.exit !== undefined || (run.endedByOutput && isRead)) && { code: 'unfinished' };
};

const failed: Rule = ({ run, check }) => {
  const failures = run.checks.find(({ result }) => result === 'failed')?.tests?.failed;
  const isFailure = hasFailed(run) || (Boolean(run.exit) && matchOf(run, check) === 'exact');
  return isFailure && { code: 'failed', exit: run.exit, failures };
};

const noTests: Rule = ({ run }) => run.checks.some(({ result }) => result === 'no_tests') && { code: 'no_tests' };

const masked: Rule = ({ run, check }) => {
  const showedPass =
    run.checks.length > 0 && run.checks.every(({ result, negated }) => result === 'passed' && !negated);
  if (showedPass || matchOf(run, check) === 'exact') return false;
  const isMasked = run.exit !== 0 || masksFailure(run.command, run.shell);
  return isMasked && { code: 'masked', instead: unmaskedLine(run.command, run.shell) };
};

const superseded: Rule = ({ run, ledger }) => {
  const later = supersedingRun(run, ledger);
  return later !== undefined && { code: 'superseded', by: later.number };
};

const stale: Rule = ({ run, ledger }) => {
  const change = changeAfter(run, ledger);
  return change !== undefined && { code: 'stale', ...change };
};

const RULES = {
  exists: [],
  verified: [wrongCheck, trivial, unfinished, failed, noTests, masked, superseded, stale],
  /** For a failing run, cited for a task that asks to see a test fail. */
  toFail: [wrongCheck, trivial, unfinished, stale],
};

export function judge(citation: Citation, { text = '', check, manual }: Subject, context: EvidenceContext): Judgement {
  const [id, command] = [citation.call_id?.trim(), citation.command?.trim()];
  if (manual) return { ok: false, refusal: { code: 'manual' } };
  if (!citation.text?.trim() || !(id || command)) return { ok: false, refusal: { code: 'no_evidence' } };
  const cited = findCited(context.ledger, id, command ? keysOf(command, context.ledger) : []);
  if (!cited) return { ok: false, refusal: { code: 'unknown_call' } };
  const { run, number } = cited;
  if (!run || !number) return { ok: false, refusal: { code: 'not_shell' } };

  const shown = shownOf(run, check);
  const failsAsAsked = run.kind === 'checking' && hasFailed(run) && asksToSeeFailure(text);
  for (const rule of RULES[failsAsAsked && context.level === 'verified' ? 'toFail' : context.level]) {
    const refusal = rule({ ...context, run, check });
    if (refusal) return { ok: false, refusal, shown };
  }
  const { key, cwd, checks } = run;
  const proof = { call: number, command: storedCommand(key), cwd, shown, checking: run.kind === 'checking', checks };
  return { ok: true, proof, exit: run.exit };
}

/** An accepted citation, as a document gives it. */
export function evidenceOf(text: string, { proof, exit }: Judgement & { ok: true }): Evidence {
  return { text, command: proof.shown, call: proof.call, exit: exit ?? null };
}

/** The run on which a tick with no citation is judged. */
export function latestRunFor(check: string | undefined, { runs }: Ledger): Run | undefined {
  return runs.findLast((run) => (check === undefined ? run.kind === 'checking' : matchOf(run, check) !== 'different'));
}

/** The agent does not say in which shell it ran the command. The last release stored it whole, and with no key. */
function keysOf(command: string, { runs }: Ledger): string[] {
  const shells = new Set(runs.map(({ shell }) => shell));
  return [command, ...[...shells].map((shell) => commandKey(storedCommand(command, shell), shell))];
}

/** A line too long to show whole is named by its check, by which a reviewer grades the tick. */
function shownOf(run: Run, check: string | undefined): string {
  const whole = displayCommand(run.command);
  const ran = matchOf(run, check) === 'different' ? run.checks.at(-1)?.text : check;
  return whole.endsWith('…') && ran ? displayCommand(ran) : whole;
}

function matchOf({ command, shell }: Run, check: string | undefined) {
  return check === undefined ? 'different' : matchCheck(storedCommand(command, shell), storedCommand(check), shell);
}
