import { count } from '../plural.ts';
import type { en } from './en.ts';

const STATES = { open: 'abierta', done: 'hecha', blocked: 'bloqueada', dropped: 'descartada' };

export const es = {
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
