import { count } from '../plural.ts';

const LET_IT_WORK_EN = 'Let it work, or interrupt it: nothing is sent after that.';

const en = {
  why: {
    summary: 'Explain the last decision, and tell what happened in this turn',
    examples: ['odd why', 'odd why --json --session <id>'],
    undecided: 'No turn of this session has ended yet. Ask again when the agent has answered.',
    rule: 'Rule',
    notice: 'Notice',
    next: 'Next',
    thisTurn: 'This turn',
    running: 'not ended yet',
    earlier: (lines: number) => `… ${count(lines, 'earlier step', 'earlier steps')}, which \`odd why --json\` lists`,
  },

  action: { continue: 'Sent back', close: 'Ended' },
  outcome: {
    open_tasks: {
      title: 'tasks are open',
      rule: 'While a task is open the agent is sent back, up to three times a turn, as long as the list keeps moving.',
      next: `${LET_IT_WORK_EN} \`/flow odd use none\` lets the list go.`,
    },
    recheck: {
      title: 'the work is in doubt',
      rule: 'Nothing is open, but a check failed or a file was edited after it passed. The agent is asked once for a new run.',
      next: LET_IT_WORK_EN,
    },
    done: {
      title: 'nothing is left open',
      rule: 'A turn ends when no task is open or blocked, and its checks still hold.',
      next: '`odd status` shows the evidence for each task.',
    },
    needs_decision: {
      title: 'needs your decision',
      rule: 'A blocked task is never sent back, and all that is left is blocked.',
      next: 'Answer in your next message. The agent is told to reopen the tasks that you settle.',
    },
    no_progress: {
      title: 'no task moved',
      rule: 'The same open tasks are never sent back twice, unless some task has changed state.',
      next: 'Read its last answer, then tell it how to go on. `/flow odd use none` lets the list go.',
    },
    limit: {
      title: 'out of returns',
      rule: 'The agent is sent back at most three times in a turn.',
      next: 'Any message starts a new turn. For long work, set a goal with `goal: <objective>`.',
    },
    unverified: {
      title: 'ticked, but not verified',
      rule: 'The work is still in doubt, and this turn has had its recheck or its three returns.',
      next: 'Run the check yourself before you trust the ticks.',
    },
    amended: {
      title: 'the agent changed the plan',
      rule: 'A turn in which the agent removed, dropped or weakened a task, or changed the settings, never ends as done.',
      next: 'Review the changes, which were not undone. Put back what you still want.',
    },
    waiting: {
      title: 'the agent is waiting',
      rule: 'An agent that waits for a plan, an answer, a subagent or a check is not sent back.',
      next: 'Answer it, or let the work finish. The next end of a turn is checked as usual.',
    },
    idle: {
      title: 'no tasks to check',
      rule: 'Only a task list that the session has taken on can hold a turn.',
      next: 'To have a list checked, name its file in a message, or type `/flow odd use NAME`.',
    },
    unreadable: {
      title: 'a document is unreadable',
      rule: 'A list that cannot be read never holds a turn, and never counts as done.',
      next: 'Mend the file, and send a message.',
    },
    off: {
      title: 'the odd flow is off',
      rule: 'Nothing is checked while the settings or ODD_OFF switch the flow off.',
      next: 'Type `/flow odd on`, and start the agent without ODD_OFF.',
    },
    error: {
      title: 'odd could not check it',
      rule: 'When odd fails, runs out of time or cannot read its settings, the turn ends unchecked.',
      next: 'Mend the cause, or run `odd doctor`.',
    },
    cancelled: {
      title: 'cancelled',
      rule: 'Nothing is sent after you stop a turn, or after it ends in an error.',
      next: 'Send a message to go on. A goal also needs `goal: resume`.',
    },
    goal: {
      title: 'the goal is not met yet',
      rule: 'An active goal goes on until it is proven, blocked, making no progress or out of budget.',
      next: 'Let it work, or pause it with `goal: pause` or `odd flow goal pause`.',
    },
    goal_complete: {
      title: 'the goal is complete',
      rule: "The agent's evidence held, and no auditor objected.",
      next: '`odd status` shows the summary and the evidence.',
    },
    goal_blocked: {
      title: 'the goal needs you',
      rule: 'A goal stops when the agent, its tasks or the auditor say that it is blocked, or its plan was changed.',
      next: 'Settle that, then type `goal: resume`.',
    },
    goal_paused: {
      title: 'the goal is paused',
      rule: 'A goal pauses after two turns without progress or two failed audits, or when another loop drives the session.',
      next: 'See what is in its way, then type `goal: resume`.',
    },
    goal_limited: {
      title: 'the goal is out of budget',
      rule: 'A goal stops when its continuations, active minutes or tokens are used up.',
      next: 'Type `goal: extend` for another block.',
    },
  },

  story: {
    message: 'You sent a message',
    restarted: 'The agent was restarted',
    took: {
      wrote: (feature: string) => `Took on ${feature}: the agent wrote to it`,
      named: (feature: string) => `Took on ${feature}: your message named it`,
      read: (feature: string) => `Took on ${feature}: the agent read it, then edited a file`,
      chosen: (feature: string) => `Took on ${feature}: you chose it`,
      unasked: (feature: string) => `Took on ${feature}: a new list that no session had worked on`,
    },
    task: { open: 'Opened', done: 'Closed', blocked: 'Blocked', dropped: 'Dropped' },
    byHand: 'by hand',
    refused: (task: string | undefined, command: string | undefined, why: string, code: string) =>
      `Refused ${task ?? 'a call'}${command ? ` on \`${command}\`` : ''}: ${why} (${code})`,
    cancelled: {
      user: 'You stopped the turn',
      provider: 'The turn ended in an error',
      unended: 'The turn was interrupted',
    },
    goalStarted: 'The goal started',
    claimed: (summary: string) => `The agent claimed the goal: ${summary}`,
    declared: (reason: string) => `The agent declared a block: ${reason}`,
  },

  refusal: {
    no_evidence: 'no command was cited',
    unknown_call: 'the command was never run',
    not_shell: 'the call was not a shell command',
    wrong_check: "it was not the task's check",
    trivial: 'the command does no work',
    unfinished: 'its exit status is unknown',
    failed: 'the command failed',
    masked: 'the line could hide a failure',
    superseded: 'a later run failed',
    stale: 'a file changed after it ran',
    open_tasks: 'tasks were still open',
    invalid: 'the request was not valid',
    exists: 'it exists already',
    no_document: 'there is no such feature',
    unreadable: 'the document is unreadable',
    unknown_task: 'there is no such task',
    subagent: 'only the main agent may write',
    off: 'the flow is off',
  },

  stats: {
    summary: 'Count what the gate has done in this project',
    examples: ['odd stats', 'odd stats --json'],
    period: (turns: number, sessions: number, since: string) =>
      `${count(turns, 'turn', 'turns')} in ${count(sessions, 'session', 'sessions')}, since ${since}`,
    noTurns: 'No turn has been recorded in this project yet. Send the agent a message.',
    sentBack: (turns: number): string => (turns === 1 ? 'turn sent back' : 'turns sent back'),
    ofTurns: (turns: number, returns: number) => `(of ${turns}; ${count(returns, 'return', 'returns')} in all)`,
    afterReturn: (tasks: number) => `${tasks === 1 ? 'task' : 'tasks'} finished after a return`,
    ofTasks: (tasks: number) => `(of ${tasks} closed)`,
    refusals: 'Refusals',
    endings: 'How turns ended',
    goals: 'Goals',
    discarded: 'discarded',
  },
};

const LET_IT_WORK_ES = 'Déjalo trabajar, o interrúmpelo: después no se le envía nada.';

const es = {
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
      next: `${LET_IT_WORK_ES} \`/flow odd use none\` suelta la lista.`,
    },
    recheck: {
      title: 'el trabajo está en duda',
      rule: 'No queda nada abierto, pero una comprobación falló o se editó un archivo después. Se pide una vez que la repita.',
      next: LET_IT_WORK_ES,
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

export const historyWords = { en, es };
