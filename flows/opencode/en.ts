export const en = {
  restart: 'Start OpenCode anew.',
  listTui: (entry: string) =>
    `Git tracks both of OpenCode's TUI settings files, so they were left alone. For odd's screens, add "${entry}" to "plugin" in one of them, or run \`odd init opencode --global\`.`,
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    goal: 'Start a goal, or: status, pause, resume, extend, clear',
    cancel: 'Stop this turn, and pause its goal',
  },
  refused: 'a permission was refused',
  runEnded: 'OpenCode ended the run before the agent could be sent back to its work',
  dialog: {
    command: 'Goal: start, pause, resume or review it',
    title: 'Goal',
    objective: 'What must be true when the work is done?',
    actions: {
      start: 'Start a goal',
      pause: 'Pause',
      resume: 'Resume',
      extend: 'Go on for another block',
      edit: 'Edit the objective',
      discard: 'Discard',
      details: 'See the details',
      evidence: 'See the summary and evidence',
    },
    confirmDiscard: 'Discard this goal?',
    keep: 'Keep it',
  },
  faults: {
    incomplete: (command: string) => ({
      problem: 'one of our two plugins is not registered',
      cure: `Run \`${command}\`.`,
    }),
    switchedOff: (variable: string) => ({
      problem: `${variable} keeps OpenCode from loading our plugins`,
      cure: `Unset ${variable}.`,
    }),
  },
};
