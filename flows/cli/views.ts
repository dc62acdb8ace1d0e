import { count } from '../plural.ts';

const en = {
  json: 'print JSON',
  noProject:
    'This folder is in no project: there is no .git, .loomcoding/odd/ or loomcoding.toml here or above. Go to your project, and run `odd init` there.',
  unknownSession: (id: string) => `There is no session "${id}". \`odd status --all\` lists those of this project.`,
  ambiguousSession: (prefix: string, sessions: number) =>
    `${sessions} sessions begin with "${prefix}". Give more of the id; \`odd status --all\` lists them.`,
  turn: {
    lastCommand: 'Last command:',
    failed: 'failed',
    exit: (status: number) => `exit ${status}`,
    tokens: (tokens: string) => `${tokens} tokens so far`,
  },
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

const es = {
  json: 'imprime JSON',
  noProject:
    'Esta carpeta no está en ningún proyecto: no hay .git, .loomcoding/odd/ ni loomcoding.toml aquí ni más arriba. Ve a tu proyecto y ejecuta allí `odd init`.',
  unknownSession: (id) => `No existe la sesión "${id}". \`odd status --all\` muestra las de este proyecto.`,
  ambiguousSession: (prefix, sessions) =>
    `${sessions} sesiones empiezan por "${prefix}". Escribe más caracteres del id; \`odd status --all\` las muestra.`,
  turn: {
    lastCommand: 'Último comando:',
    failed: 'falló',
    exit: (status) => `código ${status}`,
    tokens: (tokens) => `${tokens} tokens hasta ahora`,
  },
  blocked: (tasks) => count(tasks, 'bloqueada', 'bloqueadas'),
  evaluating: 'Evaluando…',

  status: {
    summary: 'Muestra la fase, las tareas y la meta',
    examples: ['odd status', 'odd status --all', 'odd status --json --session <id>'],
    all: 'muestra las sesiones del proyecto',
    off: 'ODD · desactivado',
    offByVariable: 'ODD_OFF está definida, así que los dos flujos están desactivados. Quítala para activarlos.',
    offInSession:
      'El flujo odd estaba desactivado la última vez que escribiste en esta sesión. Tu próximo mensaje lo activa, salvo que el agente se ejecute con ODD_OFF.',
    fault: (fault) => `No se revisa ningún turno hasta que corrijas esto. ${fault}`,
    sentBack: (returns) => `de vuelta ${returns}`,
    held: 'esta sesión',
    moreLists: (lists) => `… y ${count(lists, 'lista más', 'listas más')}`,
    meters: { continuations: 'continuaciones', minutes: 'minutos', tokens: 'tokens' },
    cacheReads: (tokens) => `${tokens} leídos de caché, que no cuentan`,
    sessions: (sessions) => count(sessions, 'sesión', 'sesiones'),
    pickSession: '`odd status --session <id>` muestra una.',
  },

  statusline: {
    summary: 'Imprime el estado en una línea, para la línea de estado de un agente o el prompt de la shell',
    examples: ['odd statusline', `echo '{"session_id":"s1","cwd":"."}' | odd statusline`],
    goal: (state) => `meta ${state}`,
    unreadable: (lists) => count(lists, 'ilegible', 'ilegibles'),
    noProject: 'ODD · aquí no hay proyecto',
    fault: 'ODD · sin revisar: ejecuta odd doctor',
  },

  watch: {
    summary: 'Muestra el estado en directo',
    examples: ['odd watch', 'odd watch --session <id>'],
    needsTerminal:
      '`odd watch` necesita una terminal. En una tubería o un script, usa `odd status` u `odd status --json`.',
    quit: 'salir',
    pause: 'pausar la meta',
    cannotFollow: (cause) => `Puede que algunos cambios no se vean: ${cause}`,
  },
} satisfies typeof en;

export const viewsWords = { en, es };
