import type { en } from './en.ts';

export const es = {
  help: {
    summary: 'Deja a un agente trabajando solo hasta que la meta quede probada, te necesite o llegue a un límite',
    examples: [
      'odd run --host <agente> "haz que npm test pase" -- <sus opciones>',
      'odd run --host <agente> --plan plan.md --worktree export --deadline 2h',
      'odd run --resume --continuations 5',
    ],
    usage: '[opciones] [objetivo] [-- argumentos para el agente]',
    host: 'el agente que se ejecuta',
    plan: 'toma el objetivo de un archivo, o de stdin con -',
    worktree: 'trabaja en un worktree de git con ese nombre, junto a este',
    continuations: 'cuántas veces se puede devolver al agente al trabajo',
    minutes: 'el tope de minutos activos',
    tokens: 'el tope de tokens, como 500k; 0 para ninguno',
    deadline: 'detiene todo al cumplirse ese plazo: 90s, 45m, 1h30m',
    resume: 'sigue con la última ejecución de esta carpeta; un tope dado con ella se añade al que había',
    json: 'imprime el informe como JSON',
    statuses: 'Código de salida: 0 completa, 1 fallo, 2 mal uso, 3 te necesita, 4 límite o plazo, 5 en pausa.',
    more: '`odd run --help` muestra las opciones.',
  },

  misuse: {
    noHost: (names) => `Indica qué agente ejecutar: --host ${names.join('|')}`,
    noObjective: 'Da un objetivo entre comillas, o --plan ARCHIVO, o --resume.',
    twoObjectives: 'Da solo una de estas cosas: un objetivo, --plan o --resume.',
    unquoted: 'Pon todo el objetivo entre comillas. Los argumentos para el agente van después de --',
    unknownOption: (option) => `odd run no tiene la opción ${option}. Los argumentos para el agente van después de --`,
    tooLong: (length, limit) =>
      `El objetivo tiene ${length} caracteres y el límite es ${limit}. Ponlo en un archivo y usa --plan ARCHIVO.`,
    badValue: (option, value, advice) => `${option} no puede ser "${value}". ${advice}`,
    continuations: 'Da un número entero, 1 o más.',
    minutes: 'Da un número mayor que 0, como 30 o 2.5.',
    tokens: 'Da un número de tokens, como 500000 o 500k; 0 significa sin tope.',
    deadline: 'Da una duración con su unidad, como 90s, 45m o 1h30m.',
    worktree: 'Usa letras, cifras, "-", "_" y ".", y empieza por una letra o una cifra.',
    noRepository: '--worktree necesita git y un repositorio. Ejecútalo dentro de uno, o quita la opción.',
    nothingToResume: (folder) =>
      `Ninguna ejecución en ${folder} tiene una meta con la que seguir. Empieza una con un objetivo.`,
    otherHost: (name) => `La última ejecución aquí fue en ${name}. Quita --host para seguir con ella.`,
  },

  notReady: (host, folder) => `No se inició ${host} en ${folder}. Corrige antes esto:`,
  overlap: (folder, pid) =>
    `Hay otra ejecución en marcha en ${folder} (proceso ${pid}). Espera a que acabe, termínala o usa --worktree NOMBRE.`,
  recovered: 'La última ejecución aquí se cortó a la fuerza. Ya se ha terminado lo que quedaba de ella.',
  worktree: {
    made: (folder, branch) => `Nuevo worktree ${folder}, en la rama ${branch}`,
    reused: (folder) => `Worktree ${folder}, tal como quedó`,
    refused: (cause) => `No se creó el worktree: ${cause}`,
    taken: (folder) => `${folder} existe y no es un worktree de este repositorio. Elige otro nombre.`,
  },

  progress: {
    starting: (host, folder) => `Iniciando ${host} en ${folder}`,
    started: 'Meta iniciada.',
    exit: (status) => `salida ${status}`,
    edited: (files) => `Editó ${files}`,
    task: { open: 'abierta', done: 'hecha', blocked: 'bloqueada', dropped: 'descartada' },
    refused: (code) => `Rechazado (${code})`,
    claimed: (summary) => `El agente afirma: ${summary}`,
  },

  stopped: {
    deadline: 'venció el plazo de la ejecución',
    signal: 'se interrumpió la ejecución',
    killed: 'la ejecución se cortó a la fuerza',
    exited: 'el agente terminó',
  },
  stoppedEarly: (why) => `No se empezó a trabajar: ${why}.`,
  neverStarted: (host, how) =>
    `${host} terminó (${how}) sin que la meta llegara a empezar. Revisa su inicio de sesión y los argumentos tras --, y ejecuta \`odd doctor\`.`,
  leftActive: (host, how) => `${host} terminó (${how}) con la meta todavía activa.`,

  report: {
    lastOutput: 'Lo último que escribió:',
    session: (host, id) => `Sesión de ${host}: ${id}`,
    permissions:
      'odd run no concede ningún permiso. Si al agente se le negó una herramienta, pasa sus opciones tras --',
    next: 'Para seguir:',
    settle: 'Resuélvelo y sigue con:',
  },
} satisfies typeof en;
