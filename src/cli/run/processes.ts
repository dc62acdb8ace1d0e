// Finds and ends an agent's processes. Agents start their shells in groups of their own, so one group is not enough.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../../common/errors.ts';
import { runOf } from '../../runtime/agent-env.ts';
import { endTreeOnWindows, runProgram, runProgramSync } from '../../system/programs.ts';

const GRACE_MS = 3000;
const POLL_MS = 50;

/** Ids are used again, so a process is known by its start as well. */
export interface Identity {
  pid: number;
  started: string;
}

interface Process extends Identity {
  parent: number;
  group: number;
  state: string;
}

export async function identify(pid: number): Promise<Identity | undefined> {
  if (process.platform === 'win32') return identifyOnWindows(pid);
  const found = (await livingProcesses()).find((each) => each.pid === pid);
  return found && { pid, started: found.started };
}

function identifyOnWindows(pid: number): Identity | undefined {
  const script = `(Get-Process -Id ${pid} -ErrorAction Stop).StartTime.ToFileTimeUtc()`;
  const answer = runProgramSync(['powershell', '-NoProfile', '-NonInteractive', '-Command', script]);
  return answer.ok ? { pid, started: answer.stdout.trim() } : undefined;
}

export async function isAlive({ pid, started }: Identity): Promise<boolean> {
  return (await identify(pid))?.started === started;
}

/** Ends the group that `leader` leads and all that descends from it: by request, and then by force. */
export async function endFamily(leader: number, run: string): Promise<void> {
  if (process.platform === 'win32') return endTreeOnWindows(leader);
  const groups = new Set([leader, ...orphanedGroupsOf(run)]);
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    for (const { pid } of await familyOf(groups)) sendSignal(pid, signal);
    const giveUpAt = performance.now() + GRACE_MS;
    while ((await familyOf(groups)).length > 0 && performance.now() < giveUpAt) await sleep(POLL_MS);
  }
}

/** After `server &` the shell exits, and only the run's id in its environment ties the server to the agent. */
function orphanedGroupsOf(run: string): number[] {
  const all = process.platform === 'linux' ? listedInProc().filter(isLiving) : [];
  const orphans = all.filter(({ group }) => !all.some(({ pid }) => pid === group));
  return orphans.filter(({ pid }) => isOfRun(pid, run)).map(({ group }) => group);
}

function isOfRun(pid: number, run: string): boolean {
  const variables = fromProc(pid, 'environ')?.split('\0') ?? [];
  const found = runOf(Object.fromEntries(variables.map((variable) => variable.split(/=(.*)/s, 2))));
  return found !== undefined && found.id === run;
}

/** Adds the groups of the members' children to `groups`, which finds them still when their parents have gone. */
async function familyOf(groups: Set<number>): Promise<Process[]> {
  const all = await livingProcesses();
  const membersOf = (group: number) => all.filter((each) => each.group === group);
  for (const group of groups) {
    const members = membersOf(group).map(({ pid }) => pid);
    for (const child of all.filter(({ parent }) => members.includes(parent))) groups.add(child.group);
  }
  return [...groups].flatMap(membersOf);
}

function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (!hasCode(error, 'ESRCH', 'EPERM')) throw error;
  }
}

/** Small Linux containers have no `ps`, and other systems have no `/proc`. */
async function livingProcesses(): Promise<Process[]> {
  const all = process.platform === 'linux' ? listedInProc() : await listedByPs();
  return all.filter(isLiving);
}

function isLiving({ state }: Process): boolean {
  return !state.startsWith('Z');
}

function listedInProc(): Process[] {
  const pids = fs.readdirSync('/proc').map(Number).filter(Boolean);
  return pids.flatMap((pid) => {
    const stat = fromProc(pid, 'stat');
    if (stat === undefined) return [];
    // The fields of proc(5) that follow the name, which may itself hold spaces and brackets.
    const [state = '', parent, group, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [{ pid, state, parent: Number(parent), group: Number(group), started: rest[16] ?? '' }];
  });
}

/** Undefined if the process has ended, or is not ours to look at. */
function fromProc(pid: number, file: string): string | undefined {
  try {
    return fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return undefined;
    throw error;
  }
}

export async function listedByPs(): Promise<Process[]> {
  const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart'].flatMap((column) => ['-o', `${column}=`]);
  const table = await runProgram(['ps', '-A', ...columns], { env: { PATH: process.env.PATH, TZ: 'UTC' } });
  return table
    .trim()
    .split('\n')
    .map((row) => {
      const [pid, parent, group, state = '', ...started] = row.trim().split(/\s+/);
      return { pid: Number(pid), state, parent: Number(parent), group: Number(group), started: started.join(' ') };
    });
}
