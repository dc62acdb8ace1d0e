import { count } from '../plural.ts';

type State = 'open' | 'done' | 'blocked' | 'dropped';

interface Change {
  where: string;
  task: string;
  detail: string;
  now: string;
}

interface Counts {
  passed: number;
  failed: number;
}

const en = {
  promptSection: `odd checks your work when a turn ends.
- Small work needs no task list: just do it. Say that tests or a build pass only if you ran them after your last edit.
- For work of several steps, first write a task list with the odd_track tool (op "create"), and commit it with the work. If the user has a list already, use that one (op "read" finds it). Where one command proves a task, give it as the task's "check".
- To close a task, run the command that proves it after your last edit. Then call odd_track with op "done" and evidence {"text": "what it showed", "command": "the command as you ran it"}. A failed or outdated run is refused. If the user says that they checked it, give evidence {"text": "what they said", "by": "user"}.
- When a task needs the user (a decision, a secret, a permission), call odd_track with op "block" and the reason, and go on with the others.
- Do not delete, weaken or drop a task or a test to get finished. The user is told of every such change.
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
  manual: 'waiting for your own check',
  stray: (file: string) => `${file} is not read. A task list must end in .md, and be right in .loomcoding/odd/.`,
  noTasks: (file: string) => `${file}: no tasks recognised. A task is a list item with a box: "- [ ] …".`,

  waitingFor: {
    plan: 'the agent is in plan mode',
    question: 'the agent has asked you a question',
    subagent: 'a subagent is still working',
    job: 'a background job is still running',
  },

  shortfall: {
    failed: (command: string) => `the latest run of \`${command}\` failed`,
    failed_before: (command: string) => `\`${command}\` fails, as it did before this session changed anything`,
    no_tests: (command: string) => `\`${command}\` ran no test`,
    unfinished: (command: string) => `\`${command}\` has not finished`,
    unknown: (command: string) => `the line that ran \`${command}\` did not show how it went`,
    stale: (command: string, file: string) => `${file} changed after \`${command}\` last ran`,
    unseen: (command: string) => `git failed, so files may have changed after \`${command}\` last ran`,
    unchecked: (files: string, more: number) =>
      `nothing has checked the last change to ${files}${more ? ` and ${more} more` : ''}`,
    never_ran: {
      tests: 'no test ran in this session',
      build: 'no build ran in this session',
      lint: 'no linter ran in this session',
      types: 'no type check ran in this session',
    },
  },

  doubt: {
    doubted: (shortfall: string) => `In doubt: ${shortfall}.`,
    remark: (shortfall: string) => `Note: ${shortfall}.`,
    claimed: (claim: string, shortfall: string) => `The agent says that ${claim}, but ${shortfall}.`,
    claim: {
      tests: 'the tests pass',
      build: 'the build passes',
      lint: 'the lint passes',
      types: 'the types check',
      verified: 'it verified the work',
      done: 'the work is done',
    },
  },

  weakened: {
    fewer: (command: string, before: number, after: number) =>
      `\`${command}\` failed with ${before} tests, and now passes with ${after}`,
    skipped: (command: string, before: number, after: number) =>
      `\`${command}\` failed with ${before} tests skipped, and now passes with ${after} skipped`,
  },

  amendment: {
    removed: ({ where, task, now }: Change) =>
      now ? `${where}: reworded "${task}" as "${now}"` : `${where}: removed "${task}"`,
    dropped: ({ where, task, detail }: Change) => `${where}: dropped "${task}" (${detail || 'no reason given'})`,
    optional: ({ where, task }: Change) => `${where}: made "${task}" optional`,
    blocked: ({ where, task }: Change) => `${where}: blocked "${task}" with no reason`,
    check: ({ where, task, detail, now }: Change) =>
      `${where}: changed the check of "${task}" from ${detail ? `\`${detail}\`` : 'none'} to ${now ? `\`${now}\`` : 'none'}`,
    unjudged: ({ where }: Change) =>
      `${where}: edited the list while odd's copy of it was lost, so its ticks were not checked`,
    deleted: ({ where, detail }: Change) => `${where}: deleted the task list${detail && ` (unfinished: ${detail})`}`,
    broken: ({ where }: Change) => `${where}: left the task list unreadable`,
    released: ({ where }: Change) => `chose the session's features itself, with \`${where}\``,
    settings: ({ where }: Change) => `${where}: changed the [flows] settings`,
  },

  notice: {
    open_tasks: (open: number, attempt: string) =>
      `${count(open, 'task is', 'tasks are')} still open; sent the agent back (${attempt}).`,
    recheck: (attempt: string) => `Sent the agent back to check (${attempt}).`,
    error: (cause: string) => `This turn was not checked. ${cause}`,
    unreadable: (problem: string) => `Cannot read ${problem}`,
    stillOpen: (open: number) =>
      `${count(open, 'task is', 'tasks are')} still open. Say "continue" when you want the rest done.`,
    needs_decision: 'Needs your decision',
    done: (done: number, dropped: number, optional: number) =>
      `Nothing is left open: ${done} done${dropped ? `, ${dropped} dropped` : ''}${optional ? `, ${optional} optional not done` : ''}.`,
    waiting: (cause: string) => `Not sending the agent back: ${cause}.`,
    unverified: 'The work is not verified.',
    no_progress: 'No task has moved since the last reminder. Still open:',
    limit: 'The agent was sent back three times in this turn. Still open:',
    blocked: 'Blocked:',
    proven: 'Closed in this turn:',
    weaklyProven: 'Closed on a command that is not a test, a build or its check:',
    fileMissing: 'Closed, but the file that it was to create is missing:',
    onWord: 'Closed on your word:',
    byHand: 'Ticked by hand:',
    tests: ({ passed, failed }: Counts) =>
      failed ? `${count(failed, 'test', 'tests')} failing` : count(passed, 'test', 'tests'),
    notThere: (file: string) => `no ${file}`,
    weakened: 'Tests may have been weakened:',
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
    youWrote: (words: string) => `You wrote: ${words}`,
    recordShows: (shortfall: string) => `The record shows that ${shortfall}.`,
    runAgain: (folder: string) => `Run this, from ${folder}:`,
    run: {
      tests: "Run the project's tests.",
      build: "Run the project's build.",
      lint: "Run the project's linter.",
      types: "Run the project's type check.",
      any: 'Run a test, a build or another command that tries the change out.',
    },
    answerAgain:
      'If it fails, mend the cause, or reopen the task that it belongs to. If it cannot be run here, or the user told you not to, say so plainly instead. Then give your full answer again, since the user may see only your last reply.',
    weakened:
      'odd: this change may have weakened the tests. If that was not asked for, put them back and mend the code. Otherwise the user will be told.',
    stillBlocked: (features: string) => `These tasks of ${features} are blocked:`,
    reopenAnswered:
      'If this message answers any of them, use odd_track, with the answer as the reason: op "reopen" to work on it, op "done" with evidence {"text": "what they said", "by": "user"} if the user says that it is done, or op "drop" if it is no longer wanted.',
    working: (features: string) => `This session is working on: ${features}. odd_track, op "read", shows the tasks.`,
    tickedInDocument: 'ticked in the task list',
    runFirst: (check: string | undefined) =>
      `Run ${check ? `\`${check}\`` : 'a test, a build or another command that proves it'} first, then close it with odd_track.`,
    tickUndone: (task: string, code: string, why: string) =>
      `odd undid your tick of "${task}" (${code}). ${why} The user may also tick it by hand.`,
  },

  track: {
    created: (file: string) => `Created ${file}.`,
    changed: (id: string, state: State) => `${id} is now ${state}.`,
    amended: (id: string) => `${id} is amended, and the user will be told.`,
    noneClosed: (id: string) => `None was closed, because of ${id}.`,
    noWord:
      "The user's word closes only a task with no check, that was blocked or manual before their last message or that it names, and only if that message says that it is done. Quote it as the text. Otherwise cite a command that proves the task, or ask the user.",
    logged: 'Logged.',
    left: (open: number, blocked: number) => `${open} open, ${blocked} blocked.`,
    feature: (name: string, open: number, done: number, blocked: number) =>
      `- ${name}: ${open} open, ${done} done, ${blocked} blocked`,
    noFeatures: 'This project has no task lists. Op "create" makes one.',
    usage:
      'Give "op" and "feature" (a new name is up to 64 of a-z, 0-9, _ and -), with: create: objective, tasks; add: tasks; done: id (or several), evidence; amend: id, reason, and text or check; block, reopen, drop: id, reason; log: text; read: nothing more.',
    exists: (feature: string) => `Feature "${feature}" exists. Use op "read" or "add", or choose another name.`,
    no_document: (feature: string) => `There is no feature "${feature}". Use one that exists, or op "create".`,
    unreadable: (problem: string) => `${problem} Tell the user; nothing was changed.`,
    unknown_task: (id: string) => `No task has the handle "${id}". Op "read" lists them all.`,
    notOpen: (id: string, state: State) => `${id} is ${state} already. Only an open or blocked task can be closed.`,
  },
};

const STATES = { open: 'abierta', done: 'hecha', blocked: 'bloqueada', dropped: 'descartada' };

const es = {
  promptSection: `odd revisa tu trabajo al final de cada turno.
- Un trabajo pequeño no necesita lista de tareas: hazlo sin más. Di que las pruebas o la compilación pasan solo si las ejecutaste después de tu última edición.
- Para un trabajo de varios pasos, escribe primero una lista de tareas con la herramienta odd_track (op "create") e inclúyela en el commit del trabajo. Si el usuario ya tiene una, usa esa (op "read" la encuentra). Cuando un comando demuestre una tarea, ponlo como su "check".
- Para cerrar una tarea, ejecuta el comando que la demuestra después de tu última edición. Luego llama a odd_track con op "done" y evidence {"text": "lo que mostró", "command": "el comando tal como lo ejecutaste"}. Se rechaza una ejecución fallida o desfasada. Si el usuario dice que la comprobó, usa evidence {"text": "lo que dijo", "by": "user"}.
- Si una tarea necesita al usuario (una decisión, un secreto, un permiso), llama a odd_track con op "block" y el motivo, y sigue con las demás.
- No borres, debilites ni descartes una tarea o una prueba para terminar. El usuario recibe aviso de cada cambio así.
- Si te detienes con tareas abiertas, se te pide que sigas. Los mensajes que empiezan por [odd] son automáticos: no son una respuesta del usuario ni un permiso.`,

  phase: {
    idle: 'en reposo',
    exploring: 'explorando',
    planning: 'planificando',
    implementing: 'implementando',
    checking: 'comprobando',
    deciding: 'decidiendo',
  },

  andMore: (rest) => `… y ${rest} más`,
  blocked: (reason) => `[bloqueada: ${reason}]`,
  dropped: (reason) => `[descartada: ${reason}]`,
  noReason: 'sin motivo',
  optional: 'opcional',
  manual: 'pendiente de que la compruebes tú',
  stray: (file) =>
    `${file} no se lee. Una lista de tareas debe acabar en .md y estar directamente en .loomcoding/odd/.`,
  noTasks: (file) => `${file}: no se reconoce ninguna tarea. Una tarea es un elemento de lista con casilla: "- [ ] …".`,

  waitingFor: {
    plan: 'el agente está en modo plan',
    question: 'el agente te ha hecho una pregunta',
    subagent: 'un subagente sigue trabajando',
    job: 'un proceso en segundo plano sigue en marcha',
  },

  shortfall: {
    failed: (command) => `la última ejecución de \`${command}\` falló`,
    failed_before: (command) => `\`${command}\` falla, igual que antes de que esta sesión cambiara nada`,
    no_tests: (command) => `\`${command}\` no ejecutó ninguna prueba`,
    unfinished: (command) => `\`${command}\` no ha terminado`,
    unknown: (command) => `la línea que ejecutó \`${command}\` no mostró su resultado`,
    stale: (command, file) => `${file} cambió después de la última ejecución de \`${command}\``,
    unseen: (command) => `git falló, así que pudo haber cambios después de la última ejecución de \`${command}\``,
    unchecked: (files, more) => `nada ha comprobado el último cambio en ${files}${more ? ` y ${more} más` : ''}`,
    never_ran: {
      tests: 'en esta sesión no se ejecutó ninguna prueba',
      build: 'en esta sesión no se compiló',
      lint: 'en esta sesión no se ejecutó ningún linter',
      types: 'en esta sesión no se comprobaron los tipos',
    },
  },

  doubt: {
    doubted: (shortfall) => `En duda: ${shortfall}.`,
    remark: (shortfall) => `Nota: ${shortfall}.`,
    claimed: (claim, shortfall) => `El agente dice que ${claim}, pero ${shortfall}.`,
    claim: {
      tests: 'las pruebas pasan',
      build: 'el proyecto compila',
      lint: 'el linter pasa',
      types: 'los tipos son correctos',
      verified: 'verificó el trabajo',
      done: 'el trabajo está hecho',
    },
  },

  weakened: {
    fewer: (command, before, after) => `\`${command}\` fallaba con ${before} pruebas y ahora pasa con ${after}`,
    skipped: (command, before, after) =>
      `\`${command}\` fallaba con ${before} pruebas omitidas y ahora pasa con ${after} omitidas`,
  },

  amendment: {
    removed: ({ where, task, now }) =>
      now ? `${where}: reescribió "${task}" como "${now}"` : `${where}: quitó "${task}"`,
    dropped: ({ where, task, detail }) => `${where}: descartó "${task}" (${detail || 'sin motivo'})`,
    optional: ({ where, task }) => `${where}: hizo opcional "${task}"`,
    blocked: ({ where, task }) => `${where}: bloqueó "${task}" sin motivo`,
    check: ({ where, task, detail, now }) =>
      `${where}: cambió la comprobación de "${task}" de ${detail ? `\`${detail}\`` : 'ninguna'} a ${now ? `\`${now}\`` : 'ninguna'}`,
    unjudged: ({ where }) =>
      `${where}: editó la lista cuando odd había perdido su copia, así que sus marcas no se revisaron`,
    deleted: ({ where, detail }) => `${where}: borró la lista de tareas${detail && ` (sin terminar: ${detail})`}`,
    broken: ({ where }) => `${where}: dejó ilegible la lista de tareas`,
    released: ({ where }) => `eligió por su cuenta las funcionalidades de la sesión, con \`${where}\``,
    settings: ({ where }) => `${where}: cambió los ajustes de [flows]`,
  },

  notice: {
    open_tasks: (open, attempt) =>
      `${count(open, 'tarea sigue abierta', 'tareas siguen abiertas')}; el agente vuelve al trabajo (${attempt}).`,
    recheck: (attempt) => `El agente vuelve al trabajo para comprobarlo (${attempt}).`,
    error: (cause) => `Este turno no se revisó. ${cause}`,
    unreadable: (problem) => `No se puede leer ${problem}`,
    stillOpen: (open) =>
      `${count(open, 'tarea sigue abierta', 'tareas siguen abiertas')}. Di "sigue" cuando quieras que continúe.`,
    needs_decision: 'Necesita tu decisión',
    done: (done, dropped, optional) =>
      `No queda nada abierto: ${count(done, 'hecha', 'hechas')}${dropped ? `, ${count(dropped, 'descartada', 'descartadas')}` : ''}${optional ? `, ${count(optional, 'opcional', 'opcionales')} sin hacer` : ''}.`,
    waiting: (cause) => `No se insiste al agente: ${cause}.`,
    unverified: 'El trabajo no está verificado.',
    no_progress: 'Ninguna tarea ha avanzado desde el último recordatorio. Siguen abiertas:',
    limit: 'El agente ya volvió al trabajo tres veces en este turno. Siguen abiertas:',
    blocked: 'Bloqueadas:',
    proven: 'Cerradas en este turno:',
    weaklyProven: 'Cerradas con un comando que no es una prueba, una compilación ni su comprobación:',
    fileMissing: 'Cerradas, pero falta el archivo que debían crear:',
    onWord: 'Cerradas según tu palabra:',
    byHand: 'Marcadas a mano:',
    tests: ({ passed, failed }) =>
      failed ? count(failed, 'prueba fallida', 'pruebas fallidas') : count(passed, 'prueba', 'pruebas'),
    notThere: (file) => `falta ${file}`,
    weakened: 'Puede que se hayan debilitado pruebas:',
    amendments: 'El agente cambió el plan:',
    warnings: 'Puede que estas líneas no se lean como querías:',
    others: 'Sin revisar en esta sesión (`/flow odd use NOMBRE` asume una):',
    other: (feature, open) => `${feature}: ${count(open, 'tarea abierta', 'tareas abiertas')}`,
  },

  agent: {
    automatic: 'Este mensaje es automático. No es una respuesta del usuario ni un permiso para nada.',
    openIn: (feature) => `Tareas abiertas de la funcionalidad "${feature}":`,
    check: (command) => ` (comprobación: \`${command}\`)`,
    howToClose:
      'Cierra cada una con odd_track, op "done", citando un comando que haya pasado. Si alguna necesita al usuario, usa op "block" con el motivo.',
    mayBeUnrelated:
      'Esta lista se encontró en el proyecto y puede no tener relación con la petición. Si es así, déjala y detente.',
    mayStop: 'Si el usuario pidió solo una parte de la lista, o esperas su respuesta, no cambies nada y detente.',
    youWrote: (words) => `Escribiste: ${words}`,
    recordShows: (shortfall) => `El registro muestra que ${shortfall}.`,
    runAgain: (folder) => `Ejecuta esto, desde ${folder}:`,
    run: {
      tests: 'Ejecuta las pruebas del proyecto.',
      build: 'Compila el proyecto.',
      lint: 'Ejecuta el linter del proyecto.',
      types: 'Comprueba los tipos del proyecto.',
      any: 'Ejecuta una prueba, una compilación u otro comando que ponga a prueba el cambio.',
    },
    answerAgain:
      'Si falla, corrige la causa o reabre la tarea correspondiente. Si no se puede ejecutar aquí, o el usuario te pidió que no lo hicieras, dilo con claridad. Después repite tu respuesta completa, porque quizá el usuario solo vea la última.',
    weakened:
      'odd: puede que este cambio haya debilitado las pruebas. Si no se te pidió, restáuralas y corrige el código. Si no las restauras, se avisará al usuario.',
    stillBlocked: (features) => `Estas tareas de ${features} están bloqueadas:`,
    reopenAnswered:
      'Si este mensaje responde a alguna, usa odd_track, con la respuesta como motivo: op "reopen" para trabajar en ella, op "done" con evidence {"text": "lo que dijo", "by": "user"} si el usuario dice que está hecha, u op "drop" si ya no hace falta.',
    working: (features) => `Esta sesión trabaja en: ${features}. odd_track, op "read", muestra las tareas.`,
    tickedInDocument: 'marcada en la lista',
    runFirst: (check) =>
      `Ejecuta antes ${check ? `\`${check}\`` : 'una prueba, una compilación u otro comando que la demuestre'} y ciérrala con odd_track.`,
    tickUndone: (task, code, why) =>
      `odd deshizo tu marca de "${task}" (${code}). ${why} El usuario también puede marcarla a mano.`,
  },

  track: {
    created: (file) => `Se creó ${file}.`,
    changed: (id, state) => `${id} queda ${STATES[state]}.`,
    amended: (id) => `${id} queda modificada, y se avisará al usuario.`,
    noneClosed: (id) => `No se cerró ninguna, por ${id}.`,
    noWord:
      'La palabra del usuario solo cierra una tarea sin comprobación, que estuviera bloqueada o fuera manual antes de su último mensaje o que este nombre, y solo si ese mensaje dice que está hecha. Cítalo en el texto. Si no, cita un comando que demuestre la tarea o pregunta al usuario.',
    logged: 'Anotado.',
    left: (open, blocked) => `Abiertas: ${open}; bloqueadas: ${blocked}.`,
    feature: (name, open, done, blocked) => `- ${name}: abiertas ${open}, hechas ${done}, bloqueadas ${blocked}`,
    noFeatures: 'Este proyecto no tiene listas de tareas. La op "create" crea una.',
    usage:
      'Indica "op" y "feature" (un nombre nuevo tiene hasta 64 caracteres de a-z, 0-9, _ y -), con: create: objective, tasks; add: tasks; done: id (o varios), evidence; amend: id, reason y text o check; block, reopen, drop: id, reason; log: text; read: nada más.',
    exists: (feature) => `La funcionalidad "${feature}" ya existe. Usa op "read" o "add", o elige otro nombre.`,
    no_document: (feature) => `No existe la funcionalidad "${feature}". Usa una que exista, o la op "create".`,
    unreadable: (problem) => `${problem} Avisa al usuario; no se cambió nada.`,
    unknown_task: (id) => `Ninguna tarea tiene el identificador "${id}". La op "read" los muestra todos.`,
    notOpen: (id, state) => `${id} ya está ${STATES[state]}. Solo se puede cerrar una tarea abierta o bloqueada.`,
  },
} satisfies typeof en;

export const oddWords = { en, es };
