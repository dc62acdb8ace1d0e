const en = {
  help: {
    summary: 'Run an agent unattended until a goal is proven done, needs you, or reaches a limit',
    examples: [
      'odd run --host <host> "make npm test pass" -- <its flags>',
      'odd run --host <host> --plan plan.md --worktree export --deadline 2h',
      'odd run --resume "use the public registry" --continuations 5',
    ],
    usage: '[options] [objective] [-- arguments for the agent]',
    host: 'the agent to run',
    plan: 'take the objective from a file, or from stdin with -',
    worktree: 'work in a git worktree of that name, beside this one',
    continuations: 'how many times the agent may be sent back',
    minutes: 'the ceiling on active minutes',
    tokens: 'the ceiling on tokens, such as 500k; 0 for none',
    deadline: 'stop by then whatever is running: 90s, 45m, 1h30m; it sets --minutes too',
    patience: 'how long in all to wait for an overloaded or limited provider: 10m by default, 0 for not at all',
    resume: "go on with this folder's last run, and answer its block; a ceiling given with it is that much more",
    json: 'print the report as JSON',
    statuses: 'Exit status: 0 complete, 1 failure, 2 misuse, 3 needs you, 4 limit or deadline, 5 paused.',
    more: '`odd run --help` shows the options.',
  },

  misuse: {
    noHost: (names: string[]) => `Say which agent to run: --host ${names.join('|')}`,
    noObjective: 'Give an objective in quotes, or --plan FILE, or --resume.',
    twoObjectives: 'Give only one of these: an objective, --plan or --resume.',
    unquoted: 'Put the whole objective or answer in quotes. Arguments for the agent go after --',
    unknownOption: (option: string) => `odd run has no option ${option}. Arguments for the agent go after --`,
    tooLong: (length: number, limit: number) =>
      `The objective has ${length} characters, and the limit is ${limit}. Put it in a file, and use --plan FILE.`,
    badValue: (option: string, value: string, advice: string) => `${option} cannot be "${value}". ${advice}`,
    continuations: 'Give a whole number, 1 or more.',
    minutes: 'Give a number above 0, such as 30 or 2.5.',
    tokens: 'Give a number of tokens, such as 500000 or 500k; 0 means no ceiling.',
    deadline: 'Give a length of time with its unit, such as 90s, 45m or 1h30m.',
    patience: 'Give a length of time with its unit, such as 90s or 6h, or 0.',
    worktree: 'Use letters, digits, "-", "_" and ".", starting with a letter or a digit.',
    noRepository: '--worktree needs git, and a repository. Run it in one, or leave the option out.',
    nothingToResume: (folder: string) => `No run in ${folder} has a goal to go on with. Start one with an objective.`,
    otherHost: (name: string) => `The last run here was in ${name}. Leave --host out to go on with it.`,
  },

  notReady: (host: string, folder: string) => `${host} was not started in ${folder}. Mend this first:`,
  overlap: (folder: string, pid: number) =>
    `Another run is at work in ${folder} (process ${pid}). Wait for it, end it, or use --worktree NAME.`,
  recovered: 'The last run here was killed. What was left of it has been ended.',
  worktree: {
    made: (folder: string, branch: string) => `New worktree ${folder}, on branch ${branch}`,
    reused: (folder: string) => `Worktree ${folder}, as it was left`,
    refused: (cause: string) => `No worktree was made: ${cause}`,
    taken: (folder: string) => `${folder} exists, and is no worktree of this repository. Choose another name.`,
  },

  progress: {
    starting: (host: string, folder: string) => `Starting ${host} in ${folder}`,
    ceilings: (continuations: string, minutes: string, tokens: string) =>
      `Ceilings: continuations ${continuations}, minutes ${minutes}, tokens ${tokens}`,
    deadline: (time: string) => `deadline ${time}`,
    patience: (length: string) => `patience ${length}`,
    notAllowed: (host: string, tool: string) => `${host} did not let the agent use ${tool}`,
    started: 'Goal started.',
    exit: (status: number) => `exit ${status}`,
    edited: (files: string) => `Edited ${files}`,
    task: { open: 'open', done: 'done', blocked: 'blocked', dropped: 'dropped' },
    refused: (code: string) => `Refused (${code})`,
    claimed: (summary: string) => `The agent claims: ${summary}`,
  },

  /** `reset` is when the provider lifts its limit, if it has said so. */
  outage: {
    overload: (cause: string) => `The provider is overloaded: ${cause}`,
    limit: (cause: string) => `The provider's limit is reached: ${cause}`,
    connection: (cause: string) => `The connection to the provider failed: ${cause}`,
    waiting: (length: string, time?: string) =>
      `Waiting ${length}${time ? `, until ${time}` : ''}. The wait uses no minutes.`,
    startingOver: (host: string) =>
      `${host} could not resume the session. Nothing was done in it, so a new one starts.`,
    gaveUp: {
      patience: (patience: string, reset?: string) =>
        reset
          ? `The limit resets at ${reset}, beyond the run's patience (${patience}). A longer --patience would wait for it.`
          : `The provider was still failing when the run's patience (${patience}) ran out.`,
      deadline: (_patience: string, reset?: string) =>
        reset
          ? `The limit resets at ${reset}, after the run's deadline.`
          : "The run's deadline left no time to try again.",
    },
  },

  /** Why the run paused the goal. */
  stopped: {
    deadline: "the run's deadline passed",
    signal: 'the run was interrupted',
    hangup: "the run's terminal was closed",
    job: 'a background job that the agent was waiting for never ended',
    killed: 'the run was killed',
    exited: 'the agent exited',
  },
  answerUnsent: 'Your answer was not sent, because the goal cannot go on.',
  stoppedEarly: (why: string) => `No work was started: ${why}.`,
  neverStarted: (host: string, how: string) =>
    `${host} ended (${how}) and the goal never started. Check its login and the arguments after --, then run \`odd doctor\`.`,
  leftActive: (host: string, how: string) => `${host} ended (${how}) while the goal was still active.`,

  report: {
    lastOutput: 'Its last output:',
    session: (host: string, id: string) => `${host} session ${id}`,
    permissions: 'odd run grants no permission. If the agent was refused a tool, give its own flags after --',
    unaudited: 'Unaudited: it rests on its evidence alone.',
    changed: (count: number) => `Files changed (${count})`,
    commits: (count: number) => `Commits (${count})`,
    refused: 'Tools refused',
    more: (count: number) => `… and ${count} more`,
    hiddenKey: 'A key in your arguments is shown as ***. Put it back before you run this.',
    next: 'To go on:',
    settle: 'Settle that, or put your answer in quotes after --resume:',
  },
};

const es = {
  help: {
    summary: 'Deja a un agente trabajando solo hasta que la meta quede demostrada, te necesite o llegue a un límite',
    examples: [
      'odd run --host <agente> "haz que npm test pase" -- <sus opciones>',
      'odd run --host <agente> --plan plan.md --worktree export --deadline 2h',
      'odd run --resume "usa el registro público" --continuations 5',
    ],
    usage: '[opciones] [objetivo] [-- argumentos para el agente]',
    host: 'el agente que se ejecuta',
    plan: 'toma el objetivo de un archivo, o de stdin con -',
    worktree: 'trabaja en un worktree de git con ese nombre, junto a este',
    continuations: 'cuántas veces se puede hacer que el agente vuelva al trabajo',
    minutes: 'el límite de minutos de actividad',
    tokens: 'el límite de tokens, como 500k; 0 significa sin límite',
    deadline: 'detiene todo al cumplirse ese plazo: 90s, 45m, 1h30m; fija también --minutes',
    patience: 'cuánto esperar en total a un proveedor saturado o con límite: 10m si no se indica, 0 para no esperar',
    resume:
      'sigue con la última ejecución de esta carpeta y responde a su bloqueo; si indicas un límite, se suma al que había',
    json: 'imprime el informe como JSON',
    statuses: 'Código de salida: 0 cumplida, 1 fallo, 2 mal uso, 3 te necesita, 4 límite o plazo, 5 en pausa.',
    more: '`odd run --help` muestra las opciones.',
  },

  misuse: {
    noHost: (names) => `Indica qué agente ejecutar: --host ${names.join('|')}`,
    noObjective: 'Indica un objetivo entre comillas, o --plan ARCHIVO, o --resume.',
    twoObjectives: 'Indica solo una de estas cosas: un objetivo, --plan o --resume.',
    unquoted: 'Pon todo el objetivo o la respuesta entre comillas. Los argumentos para el agente van después de --',
    unknownOption: (option) => `odd run no tiene la opción ${option}. Los argumentos para el agente van después de --`,
    tooLong: (length, limit) =>
      `El objetivo tiene ${length} caracteres y el límite es ${limit}. Ponlo en un archivo y usa --plan ARCHIVO.`,
    badValue: (option, value, advice) => `${option} no puede ser "${value}". ${advice}`,
    continuations: 'Indica un número entero, 1 o más.',
    minutes: 'Indica un número mayor que 0, como 30 o 2.5.',
    tokens: 'Indica un número de tokens, como 500000 o 500k; 0 significa sin límite.',
    deadline: 'Indica una duración con su unidad, como 90s, 45m o 1h30m.',
    patience: 'Indica una duración con su unidad, como 90s o 6h, o bien 0.',
    worktree: 'Usa letras, cifras, "-", "_" y ".", y empieza por una letra o una cifra.',
    noRepository: '--worktree necesita git y un repositorio. Ejecútalo dentro de uno, o quita la opción.',
    nothingToResume: (folder) =>
      `Ninguna ejecución en ${folder} tiene una meta con la que seguir. Empieza una con un objetivo.`,
    otherHost: (name) => `La última ejecución aquí fue en ${name}. Quita --host para seguir con ella.`,
  },

  notReady: (host, folder) => `No se inició ${host} en ${folder}. Corrige antes esto:`,
  overlap: (folder, pid) =>
    `Hay otra ejecución en marcha en ${folder} (proceso ${pid}). Espera a que acabe, termínala o usa --worktree NOMBRE.`,
  recovered: 'La última ejecución aquí se cortó a la fuerza. Ya se han detenido los procesos que dejó.',
  worktree: {
    made: (folder, branch) => `Nuevo worktree ${folder}, en la rama ${branch}`,
    reused: (folder) => `Worktree ${folder}, tal como quedó`,
    refused: (cause) => `No se creó el worktree: ${cause}`,
    taken: (folder) => `${folder} existe y no es un worktree de este repositorio. Elige otro nombre.`,
  },

  progress: {
    starting: (host, folder) => `Iniciando ${host} en ${folder}`,
    ceilings: (continuations, minutes, tokens) =>
      `Límites: continuaciones ${continuations}, minutos ${minutes}, tokens ${tokens}`,
    deadline: (time) => `plazo ${time}`,
    patience: (length) => `paciencia ${length}`,
    notAllowed: (host, tool) => `${host} no dejó al agente usar ${tool}`,
    started: 'Meta iniciada.',
    exit: (status) => `código ${status}`,
    edited: (files) => `Editó ${files}`,
    task: { open: 'abierta', done: 'hecha', blocked: 'bloqueada', dropped: 'descartada' },
    refused: (code) => `Rechazado (${code})`,
    claimed: (summary) => `El agente afirma: ${summary}`,
  },

  outage: {
    overload: (cause) => `El proveedor está saturado: ${cause}`,
    limit: (cause) => `Se alcanzó el límite del proveedor: ${cause}`,
    connection: (cause) => `Falló la conexión con el proveedor: ${cause}`,
    waiting: (length, time) => `Esperando ${length}${time ? ` (hasta ${time})` : ''}. La espera no gasta minutos.`,
    startingOver: (host) => `${host} no pudo reanudar la sesión. No se había hecho nada en ella, así que empieza otra.`,
    gaveUp: {
      patience: (patience, reset) =>
        reset
          ? `El límite se restablece (${reset}) más tarde de lo que permite la paciencia (${patience}). Con un --patience mayor se esperaría.`
          : `El proveedor seguía fallando cuando se agotó la paciencia (${patience}).`,
      deadline: (_patience, reset) =>
        reset
          ? `El límite se restablece (${reset}) después del plazo de la ejecución.`
          : 'El plazo de la ejecución no dejaba tiempo para otro intento.',
    },
  },

  stopped: {
    deadline: 'venció el plazo de la ejecución',
    signal: 'se interrumpió la ejecución',
    hangup: 'se cerró la terminal de la ejecución',
    job: 'un proceso en segundo plano al que el agente esperaba no llegó a terminar',
    killed: 'la ejecución se cortó a la fuerza',
    exited: 'el agente terminó',
  },
  answerUnsent: 'Tu respuesta no se envió, porque la meta no puede seguir.',
  stoppedEarly: (why) => `No se empezó a trabajar: ${why}.`,
  neverStarted: (host, how) =>
    `${host} terminó (${how}) sin que la meta llegara a empezar. Revisa sus credenciales y los argumentos tras --, y ejecuta \`odd doctor\`.`,
  leftActive: (host, how) => `${host} terminó (${how}) con la meta todavía activa.`,

  report: {
    lastOutput: 'Lo último que escribió:',
    session: (host, id) => `Sesión de ${host}: ${id}`,
    permissions:
      'odd run no concede ningún permiso. Si al agente se le negó una herramienta, pasa sus opciones tras --',
    unaudited: 'Sin auditar: se apoya solo en su evidencia.',
    changed: (count) => `Archivos cambiados (${count})`,
    commits: (count) => `Commits (${count})`,
    refused: 'Herramientas denegadas',
    more: (count) => `… y ${count} más`,
    hiddenKey: 'Una clave de tus argumentos aparece como ***. Vuelve a ponerla antes de ejecutar esto.',
    next: 'Para seguir:',
    settle: 'Resuélvelo, o pon tu respuesta entre comillas tras --resume:',
  },
} satisfies typeof en;

export const runWords = { en, es };
