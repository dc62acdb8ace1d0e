// A session's calls as they can be cited, and what changed after each.
import { mentions } from '../project/paths.ts';
import type { CheckRecord, RecordOf, SessionRecord } from '../records.ts';

type Call = RecordOf<'call'>;

/** One run of a command. A job's start and its reports are one run, with the status of the latest report. */
export interface Run extends Pick<Call, 'name' | 'at' | 'cwd' | 'shell' | 'kind' | 'exit' | 'endedByOutput'> {
  command: string;
  /** The command without the redirections and filters after it. */
  key: string;
  checks: CheckRecord[];
  /** The status that the line gave is not that of its checks, so their results stand in for it. */
  hidesStatus: boolean;
  /** Where it began among the session's calls. */
  position: number;
  number: string;
}

/** A call as it can be cited. Only shell calls have a number and a run. */
export interface Citable {
  id?: string;
  number?: string;
  run?: Run;
}

export interface Ledger {
  calls: Call[];
  runs: Run[];
  citable: Citable[];
}

export function isShellCall(call: Pick<Call, 'name'>): boolean {
  return call.name === 'bash' || call.name === 'job_start' || call.name === 'job_output';
}

export function isSameCheck(a: Pick<CheckRecord, 'text' | 'folder'>, b: Pick<CheckRecord, 'text' | 'folder'>): boolean {
  return a.text === b.text && a.folder === b.folder;
}

export function hasEnded({ exit, endedByOutput }: Pick<Call, 'exit' | 'endedByOutput'>): boolean {
  return exit !== undefined || endedByOutput === true;
}

export function hasFailed({ exit, checks, hidesStatus }: Run): boolean {
  return checks.some(({ result }) => result === 'failed') || (exit !== undefined && exit !== 0 && !hidesStatus);
}

export function ledgerOf(records: SessionRecord[]): Ledger {
  const calls = records.filter((record) => record.type === 'call');
  const runs: Run[] = [];
  const jobs = new Map<string | undefined, Run>();
  let numbered = 0;

  const citable = calls.map((call, position): Citable => {
    if (!isShellCall(call)) return { id: call.id };
    const number = `c${++numbered}`;
    let run = call.name === 'job_output' ? jobs.get(call.job) : undefined;
    if (run) {
      run.exit = call.exit;
      run.checks = call.checks ?? run.checks;
    } else {
      const { name, at, cwd, shell, kind, exit, command = '', key = command, checks = [], hidesStatus = false } = call;
      run = { name, at, cwd, shell, kind, exit, command, key, checks, hidesStatus, position, number };
      if (call.endedByOutput) run.endedByOutput = true;
      runs.push(run);
      if (call.job) jobs.set(call.job, run);
    }
    return { id: call.id, number, run };
  });
  return { calls, runs, citable };
}

/** Models invent ids, so a real command beside an unknown id is still a citation. */
export function findCited({ citable, runs }: Ledger, id: string | undefined, keys: string[]): Citable | undefined {
  const byId = id && (citable.findLast((call) => call.id === id) ?? citable.find((call) => call.number === id));
  if (byId) return byId;
  const isCited = (run: Run) => keys.includes(run.key) || run.checks.some(({ text }) => keys.includes(text));
  const run = runs.findLast(isCited);
  return run && { number: run.number, run };
}

/** A later run of the same command that failed, unless one after that has passed. */
export function supersedingRun(run: Run, { runs }: Ledger): Run | undefined {
  const later = runs.filter((other) => other.position > run.position && hasEnded(other));
  const sameLine = later.findLast(({ key, cwd }) => key === run.key && cwd === run.cwd);
  if (run.checks.length === 0) return sameLine && hasFailed(sameLine) ? sameLine : undefined;

  for (const check of run.checks) {
    // A run whose result is unknown erases no failure.
    const isSettled = (other: CheckRecord) =>
      isSameCheck(other, check) && other.negated === check.negated && other.result !== 'unknown';
    const latest = later.findLast(({ checks }) => checks.some(isSettled));
    if (latest?.checks.findLast(isSettled)?.result === 'failed') return latest;
  }
  return undefined;
}

/** What makes a run stale. It has no `file` if git failed, so that we could not see what a later call changed. */
export function changeAfter(run: Run, { calls }: Ledger): { file?: string } | undefined {
  const own = calls[run.position];
  const later = calls.slice(own?.changedLast ? run.position : run.position + 1);
  // While a job runs, what it wrote cannot be told from what a shell line wrote.
  const counted = run.name === 'bash' ? later : later.filter(({ name }) => name === 'edit');
  const changedBy = ({ changed = [], brought = [], otherChanged = [] }: Call) =>
    changed[0] ?? brought[0] ?? otherChanged.find((file) => namesChanged(run, file));
  const latest = counted.findLast(changedBy);
  if (latest) return { file: changedBy(latest) };
  return counted.some((call) => call.unseen && call !== own) ? {} : undefined;
}

/** Prose is no project file, except to a check of that very file. */
function namesChanged({ command }: Run, file: string): boolean {
  return mentions(command, file.slice(file.lastIndexOf('/') + 1));
}
