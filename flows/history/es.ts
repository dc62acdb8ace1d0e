import { count } from '../plural.ts';
import type { en } from './en.ts';

const LET_IT_WORK = 'Déjalo trabajar, o interrúmpelo: después no se le envía nada.';

export const es = {
  why: {
    summary: 'Explica la última decisión y cuenta qué ha pasado en este turno',
    examples: ['odd why', 'odd why --json --session <id>'],
    undecided: 'Aún no ha terminado ningún turno de esta sesión. Vuelve a preguntar cuando el agente responda.',
    rule: 'Regla',
    notice: 'Aviso',
    next: 'Ahora',
    thisTurn: 'Este turno',
    running: 'aún sin terminar',
    earlier: (lines) => `… ${count(lines, 'paso anterior', 'pasos anteriores')}; \`odd why --json\` lo muestra todo`,
  },

  action: { continue: 'Devuelto', close: 'Terminado' },
  outcome: {
    open_tasks: {
      title: 'quedan tareas abiertas',
      rule: 'Mientras haya una tarea abierta, el agente vuelve al trabajo hasta tres veces por turno, si la lista avanza.',
      next: `${LET_IT_WORK} \`/flow odd use none\` suelta la lista.`,
    },
    recheck: {
      title: 'el trabajo está en duda',
      rule: 'No queda nada abierto, pero una comprobación falló o se editó un archivo después. Se pide una vez que la repita.',
      next: LET_IT_WORK,
    },
    done: {
      title: 'no queda nada abierto',
      rule: 'Un turno termina cuando no hay tareas abiertas ni bloqueadas y sus comprobaciones siguen valiendo.',
      next: '`odd status` muestra la evidencia de cada tarea.',
    },
    needs_decision: {
      title: 'necesita tu decisión',
      rule: 'Una tarea bloqueada nunca se devuelve al agente, y todas las que quedan lo están.',
      next: 'Responde en tu próximo mensaje. Se pedirá al agente que reabra las tareas que resuelvas.',
    },
    no_progress: {
      title: 'ninguna tarea avanzó',
      rule: 'Las mismas tareas abiertas no se devuelven dos veces, salvo que alguna haya cambiado de estado.',
      next: 'Lee su última respuesta y dile cómo seguir. `/flow odd use none` suelta la lista.',
    },
    limit: {
      title: 'se agotaron los intentos',
      rule: 'El agente vuelve al trabajo como mucho tres veces en un turno.',
      next: 'Cualquier mensaje abre otro turno. Para un trabajo largo, fija una meta con `goal: <objetivo>`.',
    },
    unverified: {
      title: 'marcado, pero sin verificar',
      rule: 'El trabajo sigue en duda, y este turno ya tuvo su nueva comprobación o sus tres intentos.',
      next: 'Ejecuta tú la comprobación antes de fiarte de las marcas.',
    },
    amended: {
      title: 'el agente cambió el plan',
      rule: 'Si el agente quita, descarta o rebaja una tarea, o cambia los ajustes, el turno nunca se da por hecho.',
      next: 'Revisa los cambios, que no se han deshecho. Restaura lo que aún quieras.',
    },
    waiting: {
      title: 'el agente está esperando',
      rule: 'No se insiste a un agente que espera un plan, una respuesta, un subagente o una comprobación.',
      next: 'Respóndele o deja que acabe el trabajo. El próximo fin de turno se revisa como siempre.',
    },
    idle: {
      title: 'no hay tareas que revisar',
      rule: 'Solo una lista de tareas que la sesión haya asumido puede retener un turno.',
      next: 'Para que se revise una lista, nombra su archivo en un mensaje o escribe `/flow odd use NOMBRE`.',
    },
    unreadable: {
      title: 'un documento es ilegible',
      rule: 'Una lista que no se puede leer nunca retiene un turno, ni se da por hecha.',
      next: 'Corrige el archivo y envía un mensaje.',
    },
    off: {
      title: 'el flujo odd está desactivado',
      rule: 'No se revisa nada mientras los ajustes u ODD_OFF desactiven el flujo.',
      next: 'Escribe `/flow odd on`, y arranca el agente sin ODD_OFF.',
    },
    error: {
      title: 'odd no pudo revisarlo',
      rule: 'Si odd falla, se queda sin tiempo o no puede leer sus ajustes, el turno termina sin revisar.',
      next: 'Corrige la causa o ejecuta `odd doctor`.',
    },
    cancelled: {
      title: 'cancelado',
      rule: 'No se envía nada después de que detengas un turno, ni cuando termina con un error.',
      next: 'Envía un mensaje para seguir. Una meta necesita además `goal: resume`.',
    },
    goal: {
      title: 'la meta aún no se cumple',
      rule: 'Una meta activa continúa hasta que se demuestra, se bloquea, deja de avanzar o agota su presupuesto.',
      next: 'Déjalo trabajar, o pausa la meta con `goal: pause` u `odd flow goal pause`.',
    },
    goal_complete: {
      title: 'la meta está cumplida',
      rule: 'La evidencia del agente se sostuvo y ningún auditor se opuso.',
      next: '`odd status` muestra el resumen y la evidencia.',
    },
    goal_blocked: {
      title: 'la meta te necesita',
      rule: 'Una meta se detiene si el agente, sus tareas o el auditor la dan por bloqueada, o si su plan cambió.',
      next: 'Resuélvelo y escribe `goal: resume`.',
    },
    goal_paused: {
      title: 'la meta está en pausa',
      rule: 'Una meta se pausa tras dos turnos sin avanzar o dos auditorías fallidas, o si otro bucle dirige la sesión.',
      next: 'Mira qué la frena y escribe `goal: resume`.',
    },
    goal_limited: {
      title: 'la meta agotó su presupuesto',
      rule: 'Una meta se detiene cuando agota sus continuaciones, sus minutos de actividad o sus tokens.',
      next: 'Escribe `goal: extend` para darle otro bloque.',
    },
  },

  story: {
    message: 'Enviaste un mensaje',
    restarted: 'El agente se reinició',
    took: {
      wrote: (feature) => `Asumió ${feature}: el agente escribió en ella`,
      named: (feature) => `Asumió ${feature}: tu mensaje la nombraba`,
      read: (feature) => `Asumió ${feature}: el agente la leyó y luego editó un archivo`,
      chosen: (feature) => `Asumió ${feature}: la elegiste tú`,
      unasked: (feature) => `Asumió ${feature}: una lista nueva en la que nadie había trabajado`,
    },
    task: { open: 'Abierta', done: 'Cerrada', blocked: 'Bloqueada', dropped: 'Descartada' },
    byHand: 'a mano',
    refused: (task, command, why, code) =>
      `Rechazada ${task ?? 'una llamada'}${command ? ` con \`${command}\`` : ''}: ${why} (${code})`,
    cancelled: {
      user: 'Detuviste el turno',
      provider: 'El turno terminó con un error',
      unended: 'El turno se interrumpió',
    },
    goalStarted: 'Empezó la meta',
    claimed: (summary) => `El agente dio la meta por cumplida: ${summary}`,
    declared: (reason) => `El agente declaró un bloqueo: ${reason}`,
  },

  refusal: {
    no_evidence: 'no se citó ningún comando',
    unknown_call: 'el comando nunca se ejecutó',
    not_shell: 'la llamada no era un comando de shell',
    wrong_check: 'no era la comprobación de la tarea',
    trivial: 'el comando no hace nada',
    unfinished: 'no se sabe su código de salida',
    failed: 'el comando falló',
    masked: 'la línea podía ocultar un fallo',
    superseded: 'una ejecución posterior falló',
    stale: 'un archivo cambió después',
    open_tasks: 'quedaban tareas abiertas',
    invalid: 'la petición no era válida',
    exists: 'ya existe',
    no_document: 'no existe esa feature',
    unreadable: 'el documento es ilegible',
    unknown_task: 'no existe esa tarea',
    subagent: 'solo escribe el agente principal',
    off: 'el flujo está desactivado',
  },

  stats: {
    summary: 'Resume en cifras lo que odd ha hecho en este proyecto',
    examples: ['odd stats', 'odd stats --json'],
    period: (turns, sessions, since) =>
      `${count(turns, 'turno', 'turnos')} en ${count(sessions, 'sesión', 'sesiones')}, desde el ${since}`,
    noTurns: 'Aún no se ha registrado ningún turno en este proyecto. Envía un mensaje al agente.',
    sentBack: (turns) => (turns === 1 ? 'turno devuelto' : 'turnos devueltos'),
    ofTurns: (turns, returns) => `(de ${turns}; ${count(returns, 'devolución', 'devoluciones')} en total)`,
    afterReturn: (tasks) => `${tasks === 1 ? 'tarea terminada' : 'tareas terminadas'} tras una devolución`,
    ofTasks: (tasks) => `(de ${tasks})`,
    refusals: 'Rechazos',
    endings: 'Cómo terminaron los turnos',
    goals: 'Metas',
    discarded: 'descartada',
  },
} satisfies typeof en;
