import { count } from '../plural.ts';

type State = 'open' | 'done' | 'blocked' | 'dropped';

interface Change {
  where: string;
  task: string;
  detail: string;
}

const en = {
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

const STATES = { open: 'abierta', done: 'hecha', blocked: 'bloqueada', dropped: 'descartada' };

const es = {
  promptSection: `odd revisa tu trabajo al final de cada turno.
- Un trabajo pequeño no necesita documento: hazlo sin más.
- Para un trabajo de varios pasos, escribe primero una lista de tareas con la herramienta odd_track (op "create"). Si el usuario ya tiene una, usa esa (op "read" la encuentra). Cuando un comando demuestre una tarea, ponlo como su "check".
- Para cerrar una tarea, ejecuta el comando que la demuestra, solo y sin tuberías, después de tu última edición. Luego llama a odd_track con op "done" y evidence {"text": "lo que mostró", "command": "el comando tal como lo ejecutaste"}. Se rechaza una ejecución fallida, enmascarada o desfasada.
- Si una tarea necesita al usuario (una decisión, un secreto, un permiso), llama a odd_track con op "block" y el motivo, y sigue con las demás.
- No borres, rebajes ni descartes una tarea para terminar. El usuario recibe aviso de cada cambio así.
- Si te detienes con tareas abiertas, se te devuelven. Los mensajes que empiezan por [odd] son automáticos: no son una respuesta del usuario ni un permiso.`,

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
  noTasks: (file) => `${file}: no se reconoce ninguna tarea. Una tarea es un elemento de lista con casilla: "- [ ] …".`,

  waitingFor: {
    plan: 'el agente está en modo plan',
    question: 'el agente te ha hecho una pregunta',
    subagent: 'un subagente sigue trabajando',
    job: 'una comprobación sigue en marcha',
  },

  doubt: {
    failed: (command) => `En duda: la última ejecución de \`${command}\` falló.`,
    edited: (file, command) => `En duda: ${file} se editó después de que \`${command}\` pasara por última vez.`,
  },

  amendment: {
    removed: ({ where, task }) => `${where}: quitó o reescribió "${task}"`,
    dropped: ({ where, task, detail }) => `${where}: descartó "${task}" (${detail || 'sin motivo'})`,
    optional: ({ where, task }) => `${where}: hizo opcional "${task}"`,
    blocked: ({ where, task }) => `${where}: bloqueó "${task}" sin motivo`,
    check: ({ where, task, detail }) =>
      `${where}: cambió la comprobación de "${task}", que ${detail ? `era \`${detail}\`` : 'no tenía'}`,
    deleted: ({ where, detail }) => `${where}: borró el documento${detail && ` (sin terminar: ${detail})`}`,
    broken: ({ where }) => `${where}: dejó el documento ilegible`,
    released: ({ where }) => `eligió por su cuenta las features de la sesión, con \`${where}\``,
    settings: ({ where }) => `${where}: cambió los ajustes de [flows]`,
  },

  notice: {
    open_tasks: (open, attempt) =>
      `${count(open, 'tarea sigue abierta', 'tareas siguen abiertas')}; el agente vuelve al trabajo (${attempt}).`,
    recheck: (attempt) => `Se pidió al agente que repita su comprobación (${attempt}).`,
    error: (cause) => `Este turno no se revisó. ${cause}`,
    unreadable: (problem) => `No se puede leer ${problem}`,
    failingCheck: (command) => `La última comprobación de este turno falló: \`${command}\``,
    needs_decision: 'Necesita tu decisión',
    done: (done, dropped, optional) =>
      `No queda nada abierto: ${count(done, 'hecha', 'hechas')}${dropped ? `, ${count(dropped, 'descartada', 'descartadas')}` : ''}${optional ? `, ${count(optional, 'opcional', 'opcionales')} sin hacer` : ''}.`,
    waiting: (cause) => `No se insiste al agente: ${cause}.`,
    unverified: 'Todas las tareas están marcadas, pero el trabajo no está verificado.',
    no_progress: 'Ninguna tarea ha avanzado desde el último aviso. Siguen abiertas:',
    limit: 'El agente ya volvió tres veces en este turno. Siguen abiertas:',
    blocked: 'Bloqueadas:',
    proven: 'Cerradas en este turno:',
    weaklyProven: 'Cerradas con un comando que no es una prueba, una compilación ni su comprobación:',
    byHand: 'Marcadas a mano:',
    amendments: 'El agente cambió el plan:',
    warnings: 'Puede que estas líneas no se lean como querías:',
    others: 'Sin revisar en esta sesión (`/flow odd use NOMBRE` asume una):',
    other: (feature, open) => `${feature}: ${count(open, 'tarea abierta', 'tareas abiertas')}`,
  },

  agent: {
    automatic: 'Este mensaje es automático. No es una respuesta del usuario ni un permiso para nada.',
    openIn: (feature) => `Tareas abiertas de la feature "${feature}":`,
    check: (command) => ` (comprobación: \`${command}\`)`,
    howToClose:
      'Cierra cada una con odd_track, op "done", citando un comando que haya pasado. Si alguna necesita al usuario, usa op "block" con el motivo.',
    mayBeUnrelated:
      'Esta lista se encontró en el proyecto y puede no tener relación con la petición. Si es así, déjala y detente.',
    mayStop: 'Si el usuario pidió solo una parte de la lista, o esperas su respuesta, no cambies nada y detente.',
    recheck: (folder) =>
      `Ejecuta esto de nuevo, desde ${folder}. Si falla, corrige la causa o reabre la tarea con odd_track.`,
    stillBlocked: (features) => `Estas tareas de ${features} están bloqueadas:`,
    reopenAnswered: 'Si este mensaje responde a alguna, reábrela con odd_track (op "reopen").',
    working: (features) => `Esta sesión trabaja en: ${features}. odd_track, op "read", muestra las tareas.`,
    tickedInDocument: 'marcada en el documento',
    runFirst: (check) =>
      `Ejecuta antes ${check ? `\`${check}\`` : 'una prueba, una compilación u otro comando que la demuestre'} y ciérrala con odd_track.`,
    tickUndone: (task, code, why) =>
      `odd deshizo tu marca de "${task}" (${code}). ${why} El usuario también puede marcarla a mano.`,
  },

  track: {
    created: (file) => `Se creó ${file}.`,
    changed: (id, state) => `${id} queda ${STATES[state]}.`,
    logged: 'Anotado.',
    left: (open, blocked) => `Abiertas: ${open}; bloqueadas: ${blocked}.`,
    feature: (name, open, done, blocked) => `- ${name}: abiertas ${open}, hechas ${done}, bloqueadas ${blocked}`,
    noFeatures: 'Este proyecto no tiene documentos de feature. La op "create" crea uno.',
    usage:
      'Indica "op" y "feature" (un nombre nuevo tiene hasta 64 caracteres de a-z, 0-9, _ y -), con: create: objective, tasks; add: tasks; done: id, evidence; block, reopen, drop: id, reason; log: text; read: nada más.',
    exists: (feature) => `La feature "${feature}" ya existe. Usa op "read" o "add", o elige otro nombre.`,
    no_document: (feature) => `No existe la feature "${feature}". Usa una que exista, o la op "create".`,
    unreadable: (problem) => `${problem} Avisa al usuario; no se cambió nada.`,
    unknown_task: (id) => `Ninguna tarea tiene el identificador "${id}". La op "read" los muestra todos.`,
    notOpen: (id, state) => `${id} ya está ${STATES[state]}. Solo se puede cerrar una tarea abierta o bloqueada.`,
  },
} satisfies typeof en;

export const oddWords = { en, es };
