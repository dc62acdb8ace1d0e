import { count } from '../plural.ts';

export const en = {
  json: 'print JSON',
  noProject:
    'This folder is in no project: there is no .git, .loomcoding/odd/ or loomcoding.toml here or above. Go to your project, and run `odd init` there.',
  unknownSession: (id: string) => `There is no session "${id}". \`odd status --all\` lists those of this project.`,
  blocked: (tasks: number) => `${tasks} blocked`,
  evaluating: 'Evaluating…',

  status: {
    summary: 'Show the phase, the tasks and the goal',
    examples: ['odd status', 'odd status --all', 'odd status --json --session <id>'],
    all: "list the project's sessions",
    off: 'ODD · off',
    offByVariable: 'ODD_OFF is set, so both flows are off. Unset it to switch them on.',
    offInSession:
      'The odd flow was off when this session last heard from you. Your next message switches it on, unless the agent runs with ODD_OFF.',
    fault: (fault: string) => `No turn is checked until this is mended. ${fault}`,
    sentBack: (returns: string) => `sent back ${returns}`,
    held: 'this session',
    moreLists: (lists: number) => `… and ${count(lists, 'more list', 'more lists')}`,
    meters: { continuations: 'continuations', minutes: 'minutes', tokens: 'tokens' },
    cacheReads: (tokens: string) => `${tokens} cache reads, not counted`,
    sessions: (sessions: number) => count(sessions, 'session', 'sessions'),
    pickSession: '`odd status --session <id>` shows one.',
  },

  statusline: {
    summary: "Print the status on one line, for an agent's status line or a shell prompt",
    examples: ['odd statusline', `echo '{"session_id":"s1","cwd":"."}' | odd statusline`],
    goal: (state: string) => `goal ${state}`,
    unreadable: (lists: number) => `${lists} unreadable`,
    noProject: 'ODD · no project here',
    fault: 'ODD · not checking: run odd doctor',
  },

  watch: {
    summary: 'Show the status, live',
    examples: ['odd watch', 'odd watch --session <id>'],
    needsTerminal: '`odd watch` needs a terminal. In a pipe or a script, use `odd status` or `odd status --json`.',
    quit: 'quit',
    pause: 'pause the goal',
    cannotFollow: (cause: string) => `Some changes may not show: ${cause}`,
  },
};
