import type { Citation, RecordOf, SessionRecord } from '../records.ts';

type Call = RecordOf<'call'>;

/** One run of a command. A job's start and its reports are one run, with the status of the latest report. */
export interface Run extends Pick<Call, 'name' | 'at' | 'cwd' | 'shell' | 'kind' | 'exit'> {
  command: string;
  /** Where it began among the session's calls. */
  position: number;
  number: string;
}

/** A call as it can be cited. Only shell calls have a number and a run. */
interface Citable {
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

export function isSameCommand(a: Pick<Run, 'command' | 'cwd'>, b: Pick<Run, 'command' | 'cwd'>): boolean {
  return a.command === b.command && a.cwd === b.cwd;
}

export function hasFailed({ exit }: Pick<Call, 'exit'>): boolean {
  return exit !== undefined && exit !== 0;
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
    } else {
      const { name, at, cwd, shell, kind, exit, command = '' } = call;
      run = { name, at, cwd, shell, kind, exit, command, position, number };
      runs.push(run);
      if (call.job) jobs.set(call.job, run);
    }
    return { id: call.id, number, run };
  });
  return { calls, runs, citable };
}

/** Models invent ids, so a real command beside an unknown id is still a citation. */
export function findCited({ citable, runs }: Ledger, citation: Citation): Citable | undefined {
  const [id, command] = [citation.call_id?.trim(), citation.command?.trim()];
  const byId = id && (citable.findLast((call) => call.id === id) ?? citable.find((call) => call.number === id));
  if (byId) return byId;
  const run = command ? runs.findLast((each) => each.command === command) : undefined;
  return run && { number: run.number, run };
}
