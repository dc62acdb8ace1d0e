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
      rule: 'Nothing is open, but the record does not bear out a tick or the reply. The agent is asked once for a new run.',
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
      title: 'not verified',
      rule: 'The work is still in doubt, and the agent was asked already or has owned up to it.',
      next: 'Run the check yourself before you trust the work.',
    },
    amended: {
      title: 'the agent changed the plan',
      rule: 'A turn in which the agent removed, dropped or weakened a task, or changed the settings, never ends as done.',
      next: 'Review the changes, which were not undone. Put back what you still want.',
    },
    waiting: {
      title: 'the agent is waiting',
      rule: 'An agent that waits for a plan, an answer, a subagent or a job is not sent back.',
      next: 'Answer it, or let the work finish. The next end of a turn is checked as usual.',
    },
    idle: {
      title: 'no tasks to check',
      rule: 'The session has taken on no task list, and nothing in the record called for sending the agent back.',
      next: 'To have a list checked, name its file in a message, or type `/flow odd use NAME`.',
    },
    unreadable: {
      title: 'a task list is unreadable',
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
      rule: 'Nothing is sent after you stop a turn.',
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
      next: 'Type `goal: resume: <your answer>`, or settle it and type `goal: resume`.',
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

  cause: {
    aside: {
      title: 'the turn was not about the list',
      rule: 'A list holds only a turn in which you asked for it, or the agent changed it or the project.',
      next: 'Say "continue", or name the list or a task, to have it worked on.',
    },
    asked: {
      title: 'the agent asked you something',
      rule: 'A reply that ends in a question is not sent back. A mere offer to go on would be.',
      next: 'Answer it. The next end of a turn is checked as usual.',
    },
    scope: {
      title: 'the tasks that you named are closed',
      rule: 'When you ask for some tasks, only those hold the turn.',
      next: 'Say "continue" for the rest.',
    },
    provider: {
      title: 'the provider or the agent failed',
      rule: 'Nothing is sent after a turn ends in an error, and a goal pauses.',
      next: 'Once it is mended, send a message. A goal needs `goal: resume`; `odd run` retries by itself.',
    },
    unended: {
      title: 'interrupted',
      rule: 'A turn that never reached its end counts as cancelled.',
      next: 'Send a message to go on. A goal also needs `goal: resume`.',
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
    onWord: 'on your word',
    asked: { question: 'The agent asked you', permission: 'The agent asked for permission' },
    doubted: (shortfall: string) => `In doubt: ${shortfall}`,
    contradicted: (shortfall: string) => `The reply claims more than the record shows: ${shortfall}`,
    weakened: (finding: string) => `A test may have been weakened: ${finding}`,
    refused: (task: string | undefined, command: string | undefined, why: string, code: string) =>
      `Refused ${task ?? 'a call'}${command ? ` on \`${command}\`` : ''}: ${why} (${code})`,
    cancelled: {
      user: 'You stopped the turn',
      provider: 'The turn ended in an error',
      unended: 'The turn was interrupted',
    },
    goalStarted: 'The goal started',
    goalByAgent: 'The agent set a goal',
    wrapUp: 'The goal passed a ceiling, and the agent was told to wrap up',
    completed: (summary: string) => `The agent declared the goal complete: ${summary}`,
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
    no_tests: 'it ran no test',
    manual: 'only you can close that task',
    masked: 'the line could hide a failure',
    superseded: 'a later run failed',
    stale: 'a file changed after it ran',
    open_tasks: 'tasks were still open',
    invalid: 'the request was not valid',
    exists: 'it exists already',
    no_document: 'there is no such feature',
    unreadable: 'the task list is unreadable',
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
    turnsWithUnbackedClaims: (turns: number) =>
      `${turns === 1 ? 'turn' : 'turns'} with a claim that the record did not back`,
    weakenedTests: (tests: number) => `${tests === 1 ? 'test' : 'tests'} that may have been weakened`,
    tasksClosedOnWord: (tasks: number) => `${tasks === 1 ? 'task' : 'tasks'} closed on your word`,
    providerErrors: (turns: number) => `${turns === 1 ? 'turn' : 'turns'} cut short by an error`,
    doubts: 'Doubts',
    doubt: {
      failed: 'a check had failed',
      failed_before: 'a check failed, as it did before the session',
      no_tests: 'no test ran',
      unfinished: 'a check had not finished',
      unknown: "a check's result was unknown",
      stale: 'a file changed after the check',
      never_ran: 'no such check ran',
      unchecked: 'nothing checked the changes',
    },
    leftAlone: 'Left alone with tasks open',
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

  action: { continue: 'De vuelta al trabajo', close: 'Terminado' },
  outcome: {
    open_tasks: {
      title: 'quedan tareas abiertas',
      rule: 'Mientras haya una tarea abierta, el agente vuelve al trabajo hasta tres veces por turno, si la lista avanza.',
      next: `${LET_IT_WORK_ES} \`/flow odd use none\` suelta la lista.`,
    },
    recheck: {
      title: 'el resultado está en duda',
      rule: 'No queda nada abierto, pero el registro no respalda una marca o la respuesta. Se pide al agente, una sola vez, que lo compruebe de nuevo.',
      next: LET_IT_WORK_ES,
    },
    done: {
      title: 'no queda nada abierto',
      rule: 'Un turno termina cuando no hay tareas abiertas ni bloqueadas y sus comprobaciones siguen valiendo.',
      next: '`odd status` muestra la evidencia de cada tarea.',
    },
    needs_decision: {
      title: 'necesita tu decisión',
      rule: 'Nunca se insiste al agente por una tarea bloqueada, y todas las que quedan lo están.',
      next: 'Responde en tu próximo mensaje. Se pedirá al agente que reabra las tareas que resuelvas.',
    },
    no_progress: {
      title: 'ninguna tarea avanzó',
      rule: 'No se insiste dos veces por las mismas tareas abiertas, salvo que alguna haya cambiado de estado.',
      next: 'Lee su última respuesta y dile cómo seguir. `/flow odd use none` suelta la lista.',
    },
    limit: {
      title: 'se agotaron los intentos',
      rule: 'El agente vuelve al trabajo como mucho tres veces en un turno.',
      next: 'Cualquier mensaje abre otro turno. Para un trabajo largo, fija una meta con `goal: <objetivo>`.',
    },
    unverified: {
      title: 'sin verificar',
      rule: 'El trabajo sigue en duda, y ya se preguntó al agente o él mismo lo reconoció.',
      next: 'Ejecuta tú la comprobación antes de fiarte del trabajo.',
    },
    amended: {
      title: 'el agente cambió el plan',
      rule: 'Si el agente quita, descarta o debilita una tarea, o cambia los ajustes, el turno nunca se da por hecho.',
      next: 'Revisa los cambios, que no se han deshecho. Restaura lo que aún quieras.',
    },
    waiting: {
      title: 'el agente está esperando',
      rule: 'No se insiste a un agente que espera un plan, una respuesta, un subagente o un proceso.',
      next: 'Respóndele o deja que acabe el trabajo. El próximo fin de turno se revisa como siempre.',
    },
    idle: {
      title: 'no hay tareas que revisar',
      rule: 'La sesión no ha asumido ninguna lista de tareas, y nada en el registro daba motivo para insistir al agente.',
      next: 'Para que se revise una lista, nombra su archivo en un mensaje o escribe `/flow odd use NOMBRE`.',
    },
    unreadable: {
      title: 'una lista de tareas es ilegible',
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
      rule: 'No se envía nada después de que detengas un turno.',
      next: 'Envía un mensaje para seguir. Una meta necesita además `goal: resume`.',
    },
    goal: {
      title: 'la meta aún no se cumple',
      rule: 'Una meta activa continúa hasta que se demuestra, se bloquea, deja de avanzar o agota su presupuesto.',
      next: 'Déjalo trabajar, o pausa la meta con `goal: pause` u `odd flow goal pause`.',
    },
    goal_complete: {
      title: 'la meta está cumplida',
      rule: 'La evidencia del agente era válida y ningún auditor se opuso.',
      next: '`odd status` muestra el resumen y la evidencia.',
    },
    goal_blocked: {
      title: 'la meta te necesita',
      rule: 'Una meta se detiene si el agente, sus tareas o el auditor la dan por bloqueada, o si su plan cambió.',
      next: 'Escribe `goal: resume: <tu respuesta>`, o resuélvelo y escribe `goal: resume`.',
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

  cause: {
    aside: {
      title: 'el turno no trataba de la lista',
      rule: 'Una lista solo retiene un turno si la pediste, o si el agente la cambió o cambió el proyecto.',
      next: 'Di "sigue", o nombra la lista o una tarea, para que trabaje en ella.',
    },
    asked: {
      title: 'el agente te preguntó algo',
      rule: 'No se insiste tras una respuesta que acaba en una pregunta. Tras una simple oferta de seguir, sí.',
      next: 'Respóndele. El próximo fin de turno se revisa como siempre.',
    },
    scope: {
      title: 'las tareas que nombraste están cerradas',
      rule: 'Si pides algunas tareas, solo esas retienen el turno.',
      next: 'Di "sigue" para el resto.',
    },
    provider: {
      title: 'falló el proveedor o el agente',
      rule: 'No se envía nada cuando un turno termina con un error, y la meta se pausa.',
      next: 'Cuando esté resuelto, envía un mensaje. Una meta necesita `goal: resume`; `odd run` reintenta por su cuenta.',
    },
    unended: {
      title: 'interrumpido',
      rule: 'Un turno que no llegó a su fin cuenta como cancelado.',
      next: 'Envía un mensaje para seguir. Una meta necesita además `goal: resume`.',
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
    onWord: 'según tu palabra',
    asked: { question: 'El agente te preguntó', permission: 'El agente pidió permiso' },
    doubted: (shortfall) => `En duda: ${shortfall}`,
    contradicted: (shortfall) => `La respuesta afirma más de lo que muestra el registro: ${shortfall}`,
    weakened: (finding) => `Puede que se haya debilitado una prueba: ${finding}`,
    refused: (task, command, why, code) =>
      `Rechazada ${task ?? 'una llamada'}${command ? ` con \`${command}\`` : ''}: ${why} (${code})`,
    cancelled: {
      user: 'Detuviste el turno',
      provider: 'El turno terminó con un error',
      unended: 'El turno se interrumpió',
    },
    goalStarted: 'Empezó la meta',
    goalByAgent: 'El agente fijó una meta',
    wrapUp: 'La meta superó un límite y se pidió al agente que fuera terminando',
    completed: (summary) => `El agente dio la meta por cumplida: ${summary}`,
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
    no_tests: 'no ejecutó ninguna prueba',
    manual: 'solo tú puedes cerrar esa tarea',
    masked: 'la línea podía ocultar un fallo',
    superseded: 'una ejecución posterior falló',
    stale: 'un archivo cambió después',
    open_tasks: 'quedaban tareas abiertas',
    invalid: 'la petición no era válida',
    exists: 'ya existe',
    no_document: 'no existe esa funcionalidad',
    unreadable: 'la lista de tareas es ilegible',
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
    sentBack: (turns) => (turns === 1 ? 'turno en que se insistió al agente' : 'turnos en que se insistió al agente'),
    ofTurns: (turns, returns) => `(de ${turns}; ${count(returns, 'vez', 'veces')} en total)`,
    afterReturn: (tasks) => `${tasks === 1 ? 'tarea terminada' : 'tareas terminadas'} tras insistir`,
    ofTasks: (tasks) => `(de ${count(tasks, 'cerrada', 'cerradas')})`,
    turnsWithUnbackedClaims: (turns) =>
      `${turns === 1 ? 'turno' : 'turnos'} con una afirmación que el registro no respaldaba`,
    weakenedTests: (tests) => (tests === 1 ? 'prueba quizá debilitada' : 'pruebas quizá debilitadas'),
    tasksClosedOnWord: (tasks) => `${tasks === 1 ? 'tarea cerrada' : 'tareas cerradas'} según tu palabra`,
    providerErrors: (turns) => `${turns === 1 ? 'turno cortado' : 'turnos cortados'} por un error`,
    doubts: 'Dudas',
    doubt: {
      failed: 'una comprobación había fallado',
      failed_before: 'una comprobación falló, como antes de la sesión',
      no_tests: 'no se ejecutó ninguna prueba',
      unfinished: 'una comprobación no había terminado',
      unknown: 'no se sabía el resultado de una comprobación',
      stale: 'un archivo cambió tras la comprobación',
      never_ran: 'esa comprobación no se ejecutó',
      unchecked: 'nada comprobó los cambios',
    },
    leftAlone: 'Sin insistir, con tareas abiertas',
    refusals: 'Rechazos',
    endings: 'Cómo terminaron los turnos',
    goals: 'Metas',
    discarded: 'descartada',
  },
} satisfies typeof en;

export const historyWords = { en, es };
