import { count } from '../plural.ts';

type State = 'open' | 'done' | 'blocked' | 'dropped';

interface Change {
  where: string;
  task: string;
  detail: string;
}

export const en = {
  promptSection: `odd checks your work when a turn ends.
- Small work needs no document: just do it.
- For work of several steps, first write a task list with the odd_track tool (op "create"). If the user has a list already, use that one (op "read" finds it). Where one command proves a task, give it as the task's "check".
- To close a task, run the command that proves it, alone and with no pipe, after your last edit. Then call odd_track with op "done" and evidence {"text": "what it showed", "command": "the command as you ran it"}. A failed, hidden or outdated run is refused.
- When a task needs the user (a decision, a secret, a permission), call odd_track with op "block" and the reason, and go on with the others.
- Do not delete, weaken or drop a task to get finished. The user is told of every such change.
- If you stop with tasks open, you are sent back. Messages that begin with [odd] are automatic: they are neither the user's answer nor permission.`,

  phase: {
    idle: 'idle',
    exploring: 'exploring',
    planning: 'planning',
    implementing: 'implementing',
    checking: 'checking',
    deciding: 'deciding',
  },

  andMore: (rest: number) => `… and ${rest} more`,
  blocked: (reason: string) => `[blocked: ${reason}]`,
  dropped: (reason: string) => `[dropped: ${reason}]`,
  noReason: 'no reason given',
  optional: 'optional',
  noTasks: (file: string) => `${file}: no tasks recognised. A task is a list item with a box: "- [ ] …".`,

  waitingFor: {
    plan: 'the agent is in plan mode',
    question: 'the agent has asked you a question',
    subagent: 'a subagent is still working',
    job: 'a check is still running',
  },

  doubt: {
    failed: (command: string) => `In doubt: the latest run of \`${command}\` failed.`,
    edited: (file: string, command: string) => `In doubt: ${file} was edited after \`${command}\` last passed.`,
  },

  amendment: {
    removed: ({ where, task }: Change) => `${where}: removed or reworded "${task}"`,
    dropped: ({ where, task, detail }: Change) => `${where}: dropped "${task}" (${detail || 'no reason given'})`,
    optional: ({ where, task }: Change) => `${where}: made "${task}" optional`,
    blocked: ({ where, task }: Change) => `${where}: blocked "${task}" with no reason`,
    check: ({ where, task, detail }: Change) =>
      `${where}: changed the check of "${task}", which ${detail ? `was \`${detail}\`` : 'had none'}`,
    deleted: ({ where, detail }: Change) => `${where}: deleted the document${detail && ` (unfinished: ${detail})`}`,
    broken: ({ where }: Change) => `${where}: left the document unreadable`,
    released: ({ where }: Change) => `chose the session's features itself, with \`${where}\``,
    settings: ({ where }: Change) => `${where}: changed the [flows] settings`,
  },

  notice: {
    open_tasks: (open: number, attempt: string) =>
      `${count(open, 'task is', 'tasks are')} still open; sent the agent back (${attempt}).`,
    recheck: (attempt: string) => `Asked the agent to run its check again (${attempt}).`,
    error: (cause: string) => `This turn was not checked. ${cause}`,
    unreadable: (problem: string) => `Cannot read ${problem}`,
    failingCheck: (command: string) => `The last check of this turn failed: \`${command}\``,
    needs_decision: 'Needs your decision',
    done: (done: number, dropped: number, optional: number) =>
      `Nothing is left open: ${done} done${dropped ? `, ${dropped} dropped` : ''}${optional ? `, ${optional} optional not done` : ''}.`,
    waiting: (cause: string) => `Not sending the agent back: ${cause}.`,
    unverified: 'Every task is ticked, but the work is not verified.',
    no_progress: 'No task has moved since the last reminder. Still open:',
    limit: 'The agent was sent back three times in this turn. Still open:',
    blocked: 'Blocked:',
    proven: 'Closed in this turn:',
    weaklyProven: 'Closed on a command that is not a test, a build or its check:',
    byHand: 'Ticked by hand:',
    amendments: 'The agent changed the plan:',
    warnings: 'These lines may not be read as you meant:',
    others: 'Not checked in this session (`/flow odd use NAME` takes one on):',
    other: (feature: string, open: number) => `${feature}: ${count(open, 'open task', 'open tasks')}`,
  },

  agent: {
    automatic: 'This message is automatic. It is neither an answer from the user nor permission for anything.',
    openIn: (feature: string) => `Open tasks in feature "${feature}":`,
    check: (command: string) => ` (check: \`${command}\`)`,
    howToClose:
      'Close each one with odd_track, op "done", citing a command that passed. If one needs the user, use op "block" with the reason.',
    mayBeUnrelated:
      'This list was found in the project, and may be unrelated to the request. If so, leave it and stop.',
    mayStop:
      'If the user asked for only part of the list, or you are waiting for their answer, change nothing and stop.',
    recheck: (folder: string) =>
      `Run this again, from ${folder}. If it fails, mend the cause, or reopen the task with odd_track.`,
    stillBlocked: (features: string) => `These tasks of ${features} are blocked:`,
    reopenAnswered: 'If this message answers any of them, reopen those with odd_track (op "reopen").',
    working: (features: string) => `This session is working on: ${features}. odd_track, op "read", shows the tasks.`,
    tickedInDocument: 'ticked in the document',
    runFirst: (check: string | undefined) =>
      `Run ${check ? `\`${check}\`` : 'a test, a build or another command that proves it'} first, then close it with odd_track.`,
    tickUndone: (task: string, code: string, why: string) =>
      `odd undid your tick of "${task}" (${code}). ${why} The user may also tick it by hand.`,
  },

  track: {
    created: (file: string) => `Created ${file}.`,
    changed: (id: string, state: State) => `${id} is now ${state}.`,
    logged: 'Logged.',
    left: (open: number, blocked: number) => `${open} open, ${blocked} blocked.`,
    feature: (name: string, open: number, done: number, blocked: number) =>
      `- ${name}: ${open} open, ${done} done, ${blocked} blocked`,
    noFeatures: 'This project has no feature documents. Op "create" makes one.',
    usage:
      'Give "op" and "feature" (a new name is up to 64 of a-z, 0-9, _ and -), with: create: objective, tasks; add: tasks; done: id, evidence; block, reopen, drop: id, reason; log: text; read: nothing more.',
    exists: (feature: string) => `Feature "${feature}" exists. Use op "read" or "add", or choose another name.`,
    no_document: (feature: string) => `There is no feature "${feature}". Use one that exists, or op "create".`,
    unreadable: (problem: string) => `${problem} Tell the user; nothing was changed.`,
    unknown_task: (id: string) => `No task has the handle "${id}". Op "read" lists them all.`,
    notOpen: (id: string, state: State) => `${id} is ${state} already. Only an open or blocked task can be closed.`,
  },
};
