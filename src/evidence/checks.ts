// How the session's checks stand against its changes. It is kept up call by call, so that a turn's end reads no ledger.
import type { CheckKind, CheckRecord, Proof, RecordOf, SessionRecord, TestCounts } from '../records.ts';
import { hasEnded, isSameCheck, isShellCall } from './ledger.ts';

const REMEMBERED = 30;
const REMEMBERED_FILES = 50;
/** 0, and how a server that was tried ends when `timeout` or the agent stops it. */
const ENDED_WELL = [0, 124, 130, 143];

const TEST_OR_SCRIPT = /(^|\/)((tests?|__tests__|e2e)\/|test_[^/]*$)|[._](test|spec)\.\w+$|\.sh$/;

type Call = RecordOf<'call'>;

/** A command that can be run again. */
export type Command = Pick<CheckRecord, 'text' | 'folder'>;

interface LatestCheck extends Omit<CheckRecord, 'result'> {
  result: CheckRecord['result'] | 'unfinished';
  /** The last project file that changed after it began. */
  staleBy?: string;
  /** Some file that changed after it was more than a test or a shell script. */
  codeChanged?: boolean;
}

interface Failure extends CheckRecord {
  ofThisTurn: boolean;
  /** The same command failed at least as badly before the session changed anything. */
  wasThereBefore: boolean;
}

/** What a tick of this turn rests on. A plain command has no kinds. */
interface Cited extends Command {
  kinds: CheckKind[];
  /** Set by a change after it passed. With no `file`, git failed and we could not see. */
  stale?: { file?: string; kinds: CheckKind[] };
  /** A plain command's latest run failed. */
  failed?: boolean;
}

export interface Job {
  id: string;
  /** As it was stored. */
  command: string;
  shell?: string;
  cwd: string;
  key: string;
  ofThisTurn: boolean;
  ended: boolean;
  /** A server or a watcher. */
  endless: boolean;
  /** An earlier report had output, so a silent last one does not show that it was silent. */
  printed: boolean;
  /** The last project file edited after its start, of which its passing says nothing. */
  staleBy?: string;
}

export interface CheckState {
  // These last from turn to turn.
  latest: Partial<Record<CheckKind, LatestCheck>>;
  /** Failures that no pass has answered. */
  failures: Failure[];
  /** The failures from before the session changed anything. */
  firstFailures: CheckRecord[];
  changedEver: boolean;
  jobs: Job[];

  /** The project files that this turn changed, the latest last. */
  changed: string[];
  /** Since the last change: whether anything but a look has run, whether any of that passed, and the last to fail. */
  sinceChange: { ran: boolean; passed: boolean; endedInFailure?: Command };
  lastCheck?: CheckRecord;
  cited: Cited[];
  /** Checks that a task of this turn asked to see fail. */
  meantToFail: Command[];
}

const NOTHING_SINCE = { ran: false, passed: false };
const NEW_TURN = { changed: [], sinceChange: NOTHING_SINCE, lastCheck: undefined, cited: [], meantToFail: [] };

export const initialChecks: CheckState = {
  ...NEW_TURN,
  ...{ latest: {}, failures: [], firstFailures: [], changedEver: false, jobs: [] },
};

/** The kind whose pass vouches for this one too. */
export const VOUCHED_BY: Partial<Record<CheckKind, CheckKind>> = { build: 'tests', types: 'build' };

export function totalOf({ passed, failed, skipped }: TestCounts): number {
  return passed + failed + skipped;
}

export function reduceChecks(state: CheckState, record: SessionRecord): CheckState {
  switch (record.type) {
    case 'prompt': {
      const earlier = <Each>(each: Each) => ({ ...each, ofThisTurn: false });
      return { ...state, ...NEW_TURN, failures: state.failures.map(earlier), jobs: state.jobs.map(earlier) };
    }
    case 'task': {
      if (!record.proof) return state;
      // A task's own check counts even if it only looks.
      const sinceChange = record.hasCheck ? { ran: true, passed: true } : state.sinceChange;
      return afterCitation({ ...state, sinceChange }, record.proof);
    }
    case 'goal_claim':
      return record.evidence.reduce((next, { proof }) => afterCitation(next, proof), state);
    case 'call':
      return record.changedLast
        ? afterChange(afterRun(state, record), record)
        : afterRun(afterChange(state, record), record);
    default:
      return state;
  }
}

function afterCitation(state: CheckState, { command: text, cwd: folder, checks = [] }: Proof): CheckState {
  const failing = checks.filter(({ result, negated }) => result === 'failed' || negated);
  if (failing.length > 0) return { ...state, meantToFail: failing.reduce(remember, state.meantToFail) };
  const cited = checks.map(({ text, folder, kinds }): Cited => ({ text, folder, kinds }));
  return { ...state, cited: (cited.length > 0 ? cited : [{ text, folder, kinds: [] }]).reduce(remember, state.cited) };
}

function afterChange(state: CheckState, { name, changed = [], unseen }: Call): CheckState {
  const [file] = changed;
  if (!file && !unseen) return state;
  const cited = state.cited.map((each) => ({ ...each, stale: { file: file ?? each.stale?.file, kinds: each.kinds } }));
  if (!file) return { ...state, cited };

  const latest = Object.entries(state.latest).map(([kind, check]) => [
    kind,
    { ...check, staleBy: file, codeChanged: check.codeChanged || !changed.every((each) => TEST_OR_SCRIPT.test(each)) },
  ]);
  return {
    ...state,
    cited,
    latest: Object.fromEntries(latest),
    jobs: name === 'edit' ? state.jobs.map((job) => ({ ...job, staleBy: file })) : state.jobs,
    changedEver: true,
    changed: [...state.changed.filter((each) => !changed.includes(each)), ...changed].slice(-REMEMBERED_FILES),
    sinceChange: NOTHING_SINCE,
  };
}

function afterRun(state: CheckState, call: Call): CheckState {
  if (!isShellCall(call)) {
    // Another tool may well have tried the work out, as a browser does.
    return call.works && !call.changed?.length ? { ...state, sinceChange: { ran: true, passed: true } } : state;
  }
  // A report counts only while its job is remembered: not once the same command has run anew.
  const job = call.name === 'job_output' ? state.jobs.find(({ id }) => id === call.job) : undefined;
  if (call.name === 'job_output' && !job) return state;
  const jobs = jobsAfter(state.jobs, call, job);
  if (call.endless || (job && (call.exit === undefined || (job.ended && !call.checks)))) return { ...state, jobs };

  const checks = (call.checks ?? []).filter(({ negated }) => !negated);
  const ended = checks.reduce((next, check) => afterCheck(next, check, call, job?.staleBy), { ...state, jobs });
  const latest = { ...state.latest };
  // Where one line has several checks of a kind, the worst speaks for it.
  for (const check of checks.toSorted((a, b) => BEST_FIRST.indexOf(a.result) - BEST_FIRST.indexOf(b.result))) {
    const result = call.exit === undefined && check.result === 'unknown' ? 'unfinished' : check.result;
    for (const kind of check.kinds)
      latest[kind] = { ...check, result, staleBy: job?.staleBy, codeChanged: job?.staleBy !== undefined };
  }
  const line = { text: job?.key ?? call.key ?? call.command ?? '', folder: job?.cwd ?? call.cwd };
  return job?.staleBy ? { ...ended, latest } : afterLine({ ...ended, latest }, line, call);
}

const BEST_FIRST: CheckRecord['result'][] = ['passed', 'unknown', 'no_tests', 'failed'];

function jobsAfter(jobs: Job[], call: Call, reported: Job | undefined): Job[] {
  const [ended, printed] = [call.exit !== undefined, call.printed === true];
  if (reported) return jobs.map((job) => (job === reported ? { ...job, ended, printed: job.printed || printed } : job));

  const { job: id, command = '', key = command, shell, cwd, endless = false } = call;
  const others = jobs.filter((job) => job.id !== id && (job.key !== key || job.cwd !== cwd));
  if (call.name !== 'job_start' || !id) return others;
  return [...others, { id, command, shell, cwd, key, ofThisTurn: true, ended, endless, printed }].slice(-REMEMBERED);
}

function afterCheck(state: CheckState, check: CheckRecord, call: Call, staleBy: string | undefined): CheckState {
  if (check.result === 'failed') {
    const first = state.firstFailures.find((each) => isSameCheck(each, check));
    const wasThereBefore = first !== undefined && (first.tests?.failed ?? 0) >= (check.tests?.failed ?? 0);
    // A script of every kind that counted failing tests has failed as tests.
    const kinds = check.tests?.failed ? (['tests'] satisfies CheckKind[]) : check.kinds;
    return {
      ...state,
      lastCheck: check,
      failures: remember(state.failures, { ...check, kinds, ofThisTurn: true, wasThereBefore }),
      firstFailures: state.changedEver ? state.firstFailures : remember(state.firstFailures, check),
    };
  }
  if (check.result !== 'passed') return call.exit === undefined ? state : { ...state, lastCheck: check };

  const isOther = (each: Command) => !isSameCheck(each, check);
  return {
    ...state,
    lastCheck: check,
    failures: state.failures.filter(isOther).flatMap((failure) => leftOf(failure, check)),
    firstFailures: state.firstFailures.filter(isOther),
    meantToFail: state.meantToFail.filter(isOther),
    cited: staleBy ? state.cited : state.cited.map((each) => freshened(each, check.kinds)),
  };
}

/** Another command's pass answers a failure only in its own kinds, and not at all if it ran fewer tests. */
function leftOf(failure: Failure, pass: CheckRecord): Failure[] {
  if (failure.tests && pass.tests && ranOf(pass.tests) < ranOf(failure.tests)) return [failure];
  const kinds = failure.kinds.filter((kind) => !pass.kinds.includes(kind));
  return kinds.length > 0 ? [{ ...failure, kinds }] : [];
}

const ranOf = ({ passed, failed }: TestCounts) => passed + failed;

function freshened(cited: Cited, passed: CheckKind[]): Cited {
  if (!cited.stale) return cited;
  const kinds = cited.stale.kinds.filter((kind) => !passed.some((each) => each === kind || each === VOUCHED_BY[kind]));
  return { ...cited, stale: kinds.length > 0 ? { ...cited.stale, kinds } : undefined };
}

/** What a whole line says, whether or not it has checks. */
function afterLine(state: CheckState, line: Command, call: Call): CheckState {
  const { exit, checks = [], works, changed } = call;
  if (!hasEnded(call)) return works ? { ...state, sinceChange: { ...state.sinceChange, ran: true } } : state;
  const failed = checks.length > 0 ? checks.some(({ result }) => result === 'failed') : !ENDED_WELL.includes(exit ?? 0);
  const cited = state.cited.map((each) =>
    each.kinds.length === 0 && isSameCheck(each, line)
      ? { ...each, failed, stale: failed ? each.stale : undefined }
      : each,
  );
  // The line that made a change has not thereby tried it out.
  if (!works || (checks.length === 0 && changed?.length)) return { ...state, cited };
  const endedInFailure = failed ? (checks.find(({ result }) => result === 'failed') ?? line) : undefined;
  return { ...state, cited, sinceChange: { ran: true, passed: state.sinceChange.passed || !failed, endedInFailure } };
}

function remember<Each extends Command>(commands: Each[], latest: Each): Each[] {
  return [...commands.filter((each) => !isSameCheck(each, latest)), latest].slice(-REMEMBERED);
}
