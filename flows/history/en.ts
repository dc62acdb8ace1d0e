import { count } from '../plural.ts';

const LET_IT_WORK = 'Let it work, or interrupt it: nothing is sent after that.';

export const en = {
  why: {
    summary: 'Explain the last decision, and tell what happened in this turn',
    examples: ['odd why', 'odd why --json --session <id>'],
    undecided: 'No turn of this session has ended yet. Ask again when the agent has answered.',
    rule: 'Rule',
    notice: 'Notice',
    next: 'Next',
    thisTurn: 'This turn',
    running: 'not ended yet',
    earlier: (lines: number) => `… ${count(lines, 'earlier step', 'earlier steps')}, which \`odd why --json\` lists`,
  },

  action: { continue: 'Sent back', close: 'Ended' },
  outcome: {
    open_tasks: {
      title: 'tasks are open',
      rule: 'While a task is open the agent is sent back, up to three times a turn, as long as the list keeps moving.',
      next: `${LET_IT_WORK} \`/flow odd use none\` lets the list go.`,
    },
    recheck: {
      title: 'the work is in doubt',
      rule: 'Nothing is open, but a check failed or a file was edited after it passed. The agent is asked once for a new run.',
      next: LET_IT_WORK,
    },
    done: {
      title: 'nothing is left open',
      rule: 'A turn ends when no task is open or blocked, and its checks still hold.',
      next: '`odd status` shows the evidence for each task.',
    },
    needs_decision: {
      title: 'needs your decision',
      rule: 'A blocked task is never sent back, and all that is left is blocked.',
      next: 'Answer in your next message. The agent is told to reopen the tasks that you settle.',
    },
    no_progress: {
      title: 'no task moved',
      rule: 'The same open tasks are never sent back twice, unless some task has changed state.',
      next: 'Read its last answer, then tell it how to go on. `/flow odd use none` lets the list go.',
    },
    limit: {
      title: 'out of returns',
      rule: 'The agent is sent back at most three times in a turn.',
      next: 'Any message starts a new turn. For long work, set a goal with `goal: <objective>`.',
    },
    unverified: {
      title: 'ticked, but not verified',
      rule: 'The work is still in doubt, and this turn has had its recheck or its three returns.',
      next: 'Run the check yourself before you trust the ticks.',
    },
    amended: {
      title: 'the agent changed the plan',
      rule: 'A turn in which the agent removed, dropped or weakened a task, or changed the settings, never ends as done.',
      next: 'Review the changes, which were not undone. Put back what you still want.',
    },
    waiting: {
      title: 'the agent is waiting',
      rule: 'An agent that waits for a plan, an answer, a subagent or a check is not sent back.',
      next: 'Answer it, or let the work finish. The next end of a turn is checked as usual.',
    },
    idle: {
      title: 'no tasks to check',
      rule: 'Only a task list that the session has taken on can hold a turn.',
      next: 'To have a list checked, name its file in a message, or type `/flow odd use NAME`.',
    },
    unreadable: {
      title: 'a document is unreadable',
      rule: 'A list that cannot be read never holds a turn, and never counts as done.',
      next: 'Mend the file, and send a message.',
    },
    off: {
      title: 'the odd flow is off',
      rule: 'Nothing is checked while the settings or ODD_OFF switch the flow off.',
      next: 'Type `/flow odd on`, and start the agent without ODD_OFF.',
    },
    error: {
      title: 'odd could not check it',
      rule: 'When odd fails, runs out of time or cannot read its settings, the turn ends unchecked.',
      next: 'Mend the cause, or run `odd doctor`.',
    },
    cancelled: {
      title: 'cancelled',
      rule: 'Nothing is sent after you stop a turn, or after it ends in an error.',
      next: 'Send a message to go on. A goal also needs `goal: resume`.',
    },
    goal: {
      title: 'the goal is not met yet',
      rule: 'An active goal goes on until it is proven, blocked, making no progress or out of budget.',
      next: 'Let it work, or pause it with `goal: pause` or `odd flow goal pause`.',
    },
    goal_complete: {
      title: 'the goal is complete',
      rule: "The agent's evidence held, and no auditor objected.",
      next: '`odd status` shows the summary and the evidence.',
    },
    goal_blocked: {
      title: 'the goal needs you',
      rule: 'A goal stops when the agent, its tasks or the auditor say that it is blocked, or its plan was changed.',
      next: 'Settle that, then type `goal: resume`.',
    },
    goal_paused: {
      title: 'the goal is paused',
      rule: 'A goal pauses after two turns without progress or two failed audits, or when another loop drives the session.',
      next: 'See what is in its way, then type `goal: resume`.',
    },
    goal_limited: {
      title: 'the goal is out of budget',
      rule: 'A goal stops when its continuations, active minutes or tokens are used up.',
      next: 'Type `goal: extend` for another block.',
    },
  },

  story: {
    message: 'You sent a message',
    restarted: 'The agent was restarted',
    took: {
      wrote: (feature: string) => `Took on ${feature}: the agent wrote to it`,
      named: (feature: string) => `Took on ${feature}: your message named it`,
      read: (feature: string) => `Took on ${feature}: the agent read it, then edited a file`,
      chosen: (feature: string) => `Took on ${feature}: you chose it`,
      unasked: (feature: string) => `Took on ${feature}: a new list that no session had worked on`,
    },
    task: { open: 'Opened', done: 'Closed', blocked: 'Blocked', dropped: 'Dropped' },
    byHand: 'by hand',
    refused: (task: string | undefined, command: string | undefined, why: string, code: string) =>
      `Refused ${task ?? 'a call'}${command ? ` on \`${command}\`` : ''}: ${why} (${code})`,
    cancelled: {
      user: 'You stopped the turn',
      provider: 'The turn ended in an error',
      unended: 'The turn was interrupted',
    },
    goalStarted: 'The goal started',
    claimed: (summary: string) => `The agent claimed the goal: ${summary}`,
    declared: (reason: string) => `The agent declared a block: ${reason}`,
  },

  refusal: {
    no_evidence: 'no command was cited',
    unknown_call: 'the command was never run',
    not_shell: 'the call was not a shell command',
    wrong_check: "it was not the task's check",
    trivial: 'the command does no work',
    unfinished: 'its exit status is unknown',
    failed: 'the command failed',
    masked: 'the line could hide a failure',
    superseded: 'a later run failed',
    stale: 'a file changed after it ran',
    open_tasks: 'tasks were still open',
    invalid: 'the request was not valid',
    exists: 'it exists already',
    no_document: 'there is no such feature',
    unreadable: 'the document is unreadable',
    unknown_task: 'there is no such task',
    subagent: 'only the main agent may write',
    off: 'the flow is off',
  },

  stats: {
    summary: 'Count what the gate has done in this project',
    examples: ['odd stats', 'odd stats --json'],
    period: (turns: number, sessions: number, since: string) =>
      `${count(turns, 'turn', 'turns')} in ${count(sessions, 'session', 'sessions')}, since ${since}`,
    noTurns: 'No turn has been recorded in this project yet. Send the agent a message.',
    sentBack: (turns: number): string => (turns === 1 ? 'turn sent back' : 'turns sent back'),
    ofTurns: (turns: number, returns: number) => `(of ${turns}; ${count(returns, 'return', 'returns')} in all)`,
    afterReturn: (tasks: number) => `${tasks === 1 ? 'task' : 'tasks'} finished after a return`,
    ofTasks: (tasks: number) => `(of ${tasks} closed)`,
    refusals: 'Refusals',
    endings: 'How turns ended',
    goals: 'Goals',
    discarded: 'discarded',
  },
};
