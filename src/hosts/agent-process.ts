// For a host that tells its hooks neither its process id nor its options. It is among the hook's ancestors.
import { notes } from '../system/cache.ts';

/** A hook runs under at most three shells and launchers. */
const GENERATIONS = 4;
const SHELL = /^(\S*\/)?-?(\w{0,2}sh|fish)\s/;

export interface AgentProcess {
  pid: number;
  commandLine: string;
}

/** Undefined where there is no `ps`, or no such program above us. */
export async function findAgentProcess(program: string): Promise<AgentProcess | undefined> {
  if (process.platform === 'win32') return undefined;
  const { runProgram } = await import('../system/programs.ts');
  let pid = process.ppid;
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const row = await runProgram(['ps', '-ww', '-o', 'ppid=', '-o', 'args=', '-p', String(pid)]).catch(() => '');
    const [, parent, commandLine] = /^\s*(\d+)\s+(\S.*)/s.exec(row.trimEnd()) ?? [];
    if (!commandLine) return undefined;
    const startsUs = SHELL.test(commandLine) || commandLine.endsWith(` hook ${program}`);
    if (!startsUs) return commandLine.includes(program) ? { pid, commandLine } : undefined;
    pid = Number(parent);
  }
  return undefined;
}

const pids = notes<number>('agent-process');

/** Looking takes a few programs, so it is done once, as a session starts. */
export async function noteAgentProcess(session: string, program: string): Promise<AgentProcess | undefined> {
  const found = await findAgentProcess(program);
  if (found) pids.set(session, found.pid);
  else pids.delete(session);
  return found;
}

export function agentPid(session: string): number | undefined {
  return pids.get(session);
}

export function isRunning(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    // Gone, or its id now belongs to someone else's process.
    return false;
  }
}
