import { count } from '../plural.ts';

type Exit = number | null;

const en = {
  help: {
    summary: 'Check from the task lists alone that no task is left, for reviewers and CI',
    examples: ['odd verify', 'odd verify export --run', 'odd verify --base main --markdown'],
    features: 'the features to verify; by default, all',
    base: 'review this branch against another: its own lists, its changes to the plan, its weakened tests',
    strict: "also fail on a dropped task, a warning, a weakened test, no list, or an agent's tick that is not proven",
    run: 'also run each check of the done tasks, from the root',
    timeout: (minutes: number) => `end a check that runs for longer; by default, ${minutes}`,
    markdown: 'print a table for a pull request',
    github: "in GitHub Actions: write that table to the job's summary, and mark each finding on its line",
    json: 'print JSON',
  },
  badTimeout: (most: number) => `Give a number of minutes, above 0 and up to ${most}.`,
  noBranch: {
    no_history: (base: string) => `There is no commit to compare with ${base}, so every task list is graded.`,
    unknown_revision: (base: string) =>
      `git knows no revision "${base}". Check its spelling, or run \`git fetch\` and name it as origin/BRANCH.`,
    too_shallow: (base: string) =>
      `This clone is too shallow to show where the branch left "${base}". Run \`git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"\`, or give actions/checkout \`fetch-depth: 0\`.`,
    unrelated: (base: string) => `This branch shares no commit with "${base}". Name the branch that it started from.`,
  },
  status: { open: 'open', blocked: 'blocked', dropped: 'dropped' },
  basis: {
    own_check: 'proven by its check',
    check: 'proven',
    command: 'ticked on a command that is no check',
    hand: 'ticked by hand',
    user_word: "ticked on the user's word",
  },
  optional: 'optional',
  manual: 'for a person to check',
  noTasks: (feature: string) => `No tasks recognised in ${feature}.`,
  headings: {
    columns: ['List', 'Task', 'Rests on'],
    amendments: 'Changes to the plan',
    weakened: 'Tests that may have been weakened',
    checks: 'Checks that were run again',
    warnings: 'Warnings',
  },
  more: (rest: number) => `…and ${rest} more`,
  result: {
    passed: (_: Exit) => 'passed',
    failed: (exit: Exit) => (exit === null ? 'killed' : exit === 0 ? 'failed, behind exit 0' : `failed, exit ${exit}`),
    no_tests: (_: Exit) => 'ran no test',
    timed_out: (_: Exit) => 'ran out of time; --timeout gives it more',
    never_ends: (_: Exit) => 'not run, since it would never end; name a command that runs once',
  },
  fault: {
    unfinished: (tasks: number) => `${count(tasks, 'task is', 'tasks are')} open or blocked`,
    hidden: (lists: number) => `${count(lists, 'list has', 'lists have')} boxes hidden by a slip or a conflict`,
    unreadable: (lists: number) => `${count(lists, 'list', 'lists')} cannot be read`,
    deleted: (lists: number) => `${count(lists, 'list was', 'lists were')} deleted with tasks unfinished`,
    failed: (checks: number) => `${count(checks, 'check', 'checks')} failed`,
    unproven: (ticks: number) => `${count(ticks, 'tick rests', 'ticks rest')} on no check`,
    dropped: (tasks: number) => `${count(tasks, 'task was', 'tasks were')} dropped`,
    warnings: (warnings: number) => count(warnings, 'warning', 'warnings'),
    weakened: (findings: number) => `${count(findings, 'test', 'tests')} may have been weakened`,
    noList: (_: number) => '0 task lists were found',
  },
  passed: (checks: number) =>
    `No task is left${checks ? `, and ${count(checks, 'check', 'checks')} ran and passed` : ''}.`,
  noListChanged: 'This branch has no task list to grade.',
};

const es = {
  help: {
    summary: 'Comprueba, solo a partir de las listas, que no queda ninguna tarea; para revisores y CI',
    examples: ['odd verify', 'odd verify exportar --run', 'odd verify --base main --markdown'],
    features: 'las funcionalidades que se verifican; por defecto, todas',
    base: 'revisa esta rama frente a otra: sus listas, sus cambios en el plan y sus pruebas debilitadas',
    strict:
      'falla también por una tarea descartada, un aviso, una prueba debilitada, la falta de listas o una marca del agente sin demostrar',
    run: 'ejecuta además cada comprobación de las tareas hechas, desde la raíz',
    timeout: (minutes) => `detiene la comprobación que tarde más; por defecto, ${minutes}`,
    markdown: 'imprime una tabla para una pull request',
    github: 'en GitHub Actions: escribe esa tabla en el resumen del job y señala cada hallazgo en su línea',
    json: 'imprime JSON',
  },
  badTimeout: (most) => `Indica un número de minutos, mayor que 0 y hasta ${most}.`,
  noBranch: {
    no_history: (base) => `No hay ningún commit que comparar con ${base}, así que se revisan todas las listas.`,
    unknown_revision: (base) =>
      `git no conoce la revisión "${base}". Revisa cómo está escrita, o ejecuta \`git fetch\` y nómbrala como origin/RAMA.`,
    too_shallow: (base) =>
      `Este clon es demasiado superficial para saber dónde se separó la rama de "${base}". Ejecuta \`git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"\`, o pon \`fetch-depth: 0\` en actions/checkout.`,
    unrelated: (base) => `Esta rama no comparte ningún commit con "${base}". Indica la rama de la que partió.`,
  },
  status: { open: 'abierta', blocked: 'bloqueada', dropped: 'descartada' },
  basis: {
    own_check: 'demostrada con su comprobación',
    check: 'demostrada',
    command: 'marcada con un comando que no es una comprobación',
    hand: 'marcada a mano',
    user_word: 'marcada según la palabra del usuario',
  },
  optional: 'opcional',
  manual: 'la comprueba una persona',
  noTasks: (feature) => `No se reconoce ninguna tarea en ${feature}.`,
  headings: {
    columns: ['Lista', 'Tarea', 'En qué se apoya'],
    amendments: 'Cambios en el plan',
    weakened: 'Pruebas que pueden haberse debilitado',
    checks: 'Comprobaciones repetidas',
    warnings: 'Avisos',
  },
  more: (rest) => `…y ${rest} más`,
  result: {
    passed: () => 'pasó',
    failed: (exit) =>
      exit === null ? 'interrumpida' : exit === 0 ? 'falló, pese al código 0' : `falló, código ${exit}`,
    no_tests: () => 'no ejecutó ninguna prueba',
    timed_out: () => 'agotó su tiempo; --timeout le da más',
    never_ends: () => 'no se ejecutó, porque no terminaría nunca; indica un comando que se ejecute una sola vez',
  },
  fault: {
    unfinished: (tasks) => count(tasks, 'tarea sigue abierta o bloqueada', 'tareas siguen abiertas o bloqueadas'),
    hidden: (lists) =>
      `${count(lists, 'lista tiene', 'listas tienen')} casillas ocultas por un descuido o un conflicto`,
    unreadable: (lists) => count(lists, 'lista no se puede leer', 'listas no se pueden leer'),
    deleted: (lists) => `${count(lists, 'lista se borró', 'listas se borraron')} con tareas sin terminar`,
    failed: (checks) => count(checks, 'comprobación falló', 'comprobaciones fallaron'),
    unproven: (ticks) => `${count(ticks, 'marca no se apoya', 'marcas no se apoyan')} en ninguna comprobación`,
    dropped: (tasks) => count(tasks, 'tarea se descartó', 'tareas se descartaron'),
    warnings: (warnings) => count(warnings, 'aviso', 'avisos'),
    weakened: (findings) => `${count(findings, 'prueba puede', 'pruebas pueden')} haberse debilitado`,
    noList: () => '0 listas de tareas encontradas',
  },
  passed: (checks) =>
    `No queda ninguna tarea${checks ? `, y ${count(checks, 'comprobación pasó', 'comprobaciones pasaron')}` : ''}.`,
  noListChanged: 'Esta rama no tiene ninguna lista de tareas que revisar.',
} satisfies typeof en;

export const verifyWords = { en, es };
