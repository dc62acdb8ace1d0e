// What a turn's calls say about its ticks, kept up call by call so that a turn's end reads no ledger.

import { shorten } from '../common/text.ts';
import type { Proof, RecordOf, SessionRecord } from '../records.ts';
import { hasFailed, isSameCommand } from './ledger.ts';

export const REMEMBERED_COMMAND_LENGTH = 1000;
const REMEMBERED_COMMANDS = 30;

export interface Command {
  command: string;
  cwd: string;
  checking: boolean;
  negated?: boolean;
  shell?: string;
}

interface Job extends Command {
  id: string;
  ofThisTurn: boolean;
  /** A project file was edited after its start, so its passing says nothing of that edit. */
  overtaken: boolean;
}

export interface LastWord {
  /** The turn's last `checking` command, if it failed. */
  failing?: Command;
  cited: (Command & { failed: boolean })[];
  /** The last project file edited since a cited command passed. */
  uncheckedEdit?: string;
  /** The `checking` commands that passed since that edit. Whether they hide failures is asked only at the end. */
  passes: Command[];
  runningJobs: Job[];
}

export const initialLastWord: LastWord = { cited: [], passes: [], runningJobs: [] };

export function reduceLastWord(state: LastWord, record: SessionRecord): LastWord {
  switch (record.type) {
    case 'prompt':
      return { ...initialLastWord, runningJobs: state.runningJobs.map((job) => ({ ...job, ofThisTurn: false })) };
    case 'task':
      return record.proof ? afterCitation(state, record.proof) : state;
    case 'goal_claim':
      return record.evidence.reduce((next, { proof }) => afterCitation(next, proof), state);
    case 'call':
      return afterCall(state, record);
    default:
      return state;
  }
}

/** An accepted citation is not stale, so it answers for every edit so far. */
function afterCitation(state: LastWord, { command, cwd, checking }: Proof): LastWord {
  const cited = remember(state.cited, { command, cwd, checking, failed: false });
  return { ...state, cited, uncheckedEdit: undefined, passes: [] };
}

function afterCall(state: LastWord, call: RecordOf<'call'>): LastWord {
  if (call.changed?.length) {
    const runningJobs = state.runningJobs.map((job) => ({ ...job, overtaken: true }));
    return { ...state, uncheckedEdit: call.changed[0], passes: [], runningJobs };
  }
  // A report counts only while its job is awaited: not when it is read again, nor once the command has run anew.
  const job = call.name === 'job_output' ? state.runningJobs.find(({ id }) => id === call.job) : undefined;
  const command = call.name === 'job_output' ? job : commandOf(call);
  if (!command) return state;

  const otherJobs = state.runningJobs.filter((each) => each.id !== call.job && (job || !isSameCommand(each, command)));
  if (call.exit !== undefined) return afterExit({ ...state, runningJobs: otherJobs }, command, call, job?.overtaken);
  if (call.name !== 'job_start' || !call.job) return state;
  const started = { ...command, id: call.job, ofThisTurn: true, overtaken: false };
  return { ...state, runningJobs: [...otherJobs, started].slice(-REMEMBERED_COMMANDS) };
}

function afterExit(state: LastWord, command: Command, call: RecordOf<'call'>, overtaken = false): LastWord {
  const failed = command.checking && !command.negated && hasFailed(call);
  const isCited = state.cited.some((each) => isSameCommand(each, command));
  const coversEdit = call.exit === 0 && !overtaken && state.uncheckedEdit !== undefined;
  return {
    ...state,
    failing: command.checking ? (failed ? command : undefined) : state.failing,
    cited: isCited
      ? state.cited.map((each) => (isSameCommand(each, command) ? { ...each, failed } : each))
      : state.cited,
    uncheckedEdit: coversEdit && isCited ? undefined : state.uncheckedEdit,
    passes: coversEdit && command.checking ? remember(state.passes, command) : state.passes,
  };
}

function commandOf({ command, cwd, kind, negated, shell }: RecordOf<'call'>): Command | undefined {
  if (command === undefined) return undefined;
  return { command: shorten(command, REMEMBERED_COMMAND_LENGTH), cwd, checking: kind === 'checking', negated, shell };
}

function remember<Each extends Command>(commands: Each[], latest: Each): Each[] {
  return [...commands.filter((each) => !isSameCommand(each, latest)), latest].slice(-REMEMBERED_COMMANDS);
}
