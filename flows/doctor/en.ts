import { count } from '../plural.ts';

export const en = {
  help: {
    summary: 'Check that odd is really attached to your agents, and say how to mend what is not',
    examples: ['odd doctor', 'odd doctor --json'],
  },
  project: 'This project',
  sound: 'No fault found.',
  faults: (faults: number) => `${count(faults, 'fault', 'faults')} found.`,
  run: (command: string) => `Run \`${command}\`.`,

  host: {
    installed: (program: string) => `Installed: ${program}`,
    absent: 'Not installed.',
    notOnPath: (program: string) => `\`${program}\` is not on the PATH.`,
    install: 'Install it, or add its folder to the PATH.',
    registered: (scopes: string[]) => `odd is set up for ${scopes.join(' and ')}.`,
    scope: { project: 'this project', global: 'all your projects' },
    unregistered: 'odd is not set up in it.',
    unreadable: 'Mend that file, and run `odd doctor` again.',
    enabled: 'Nothing in its settings keeps odd from running.',
    pathsExist: 'The files that its setup names exist.',
    pathGone: (file: string) => `Its setup names ${file}, which no longer exists.`,
    otherCopy: (file: string) =>
      `Its setup runs ${file}, which is not this copy of odd or Node, so no event was tried.`,
    answered: 'A sample event was answered.',
    unanswered: (cause: string) => `A sample event got no answer: ${cause}`,
    silent: 'it did not reach odd',
    tooSlow: (seconds: number) => `${seconds} s passed`,
    reinstall: (command: string) => `Run \`${command}\`. If that does not help, install odd again.`,
    lastEvent: (time: string) => `Last real event here: ${time}`,
    noEvent: 'No real event has arrived here yet.',
    rival: (name: string) => `Another loop is set up: ${name}. Both may send the agent back.`,
    keepOne: 'Keep only one of the two switched on.',
  },

  nowhere: 'odd is attached to no agent here.',
  installAgent: (names: string[]) => `Install an agent (${names.join(', ')}), then run \`odd init\`.`,

  settings: {
    sound: 'The settings are valid.',
    mend: 'Mend that line. Until then, no turn is checked.',
    off: (flow: string) => `The ${flow} flow is off.`,
    offByVariable: 'ODD_OFF is set, so both flows are off.',
    unset: 'Unset ODD_OFF.',
    noProgram: (key: string, program: string) => `${key} names ${program}, which is not a program that can be run.`,
    correct: (file: string) => `Install it, or give its full path in ${file}.`,
  },
  documents: {
    sound: (lists: number) => `${count(lists, 'task list is', 'task lists are')} readable.`,
    none: 'No task list yet.',
    mend: 'Mend the file, or move it away. Until then, its tasks hold no turn.',
  },
  state: {
    sound: (folder: string) => `The state folder is writable: ${folder}`,
    unusable: (cause: string) => `The state folder cannot be used: ${cause}`,
    mend: (folder: string) => `Make ${folder} a real folder that you can write to, or set XDG_STATE_HOME to another.`,
    open: (folder: string) => `Other users can look into the state folder, ${folder}`,
  },
};
