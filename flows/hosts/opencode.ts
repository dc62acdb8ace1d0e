const en = {
  restart: 'Start OpenCode anew.',
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    goal: 'Start a goal, or: status, pause, resume, extend, clear',
    cancel: 'Stop this turn, and pause its goal',
  },
  refused: 'a permission was refused',
  runEnded: 'OpenCode ended the run before the agent could be sent back to its work',
  dialog: {
    command: 'Goal: start, pause, resume or review it',
    title: 'Goal',
    objective: 'What must be true when the work is done?',
    actions: {
      start: 'Start a goal',
      pause: 'Pause',
      resume: 'Resume',
      extend: 'Go on for another block',
      edit: 'Edit the objective',
      discard: 'Discard',
      details: 'See the details',
      evidence: 'See the summary and evidence',
    },
    confirmDiscard: 'Discard this goal?',
    keep: 'Keep it',
  },
};

const es = {
  restart: 'Abre OpenCode de nuevo.',
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    goal: 'Inicia una meta, o bien: status, pause, resume, extend, clear',
    cancel: 'Detiene este turno y pausa su meta',
  },
  refused: 'se denegó un permiso',
  runEnded: 'OpenCode terminó la ejecución antes de que el agente pudiera volver al trabajo',
  dialog: {
    command: 'Meta: iniciarla, pausarla, reanudarla o revisarla',
    title: 'Meta',
    objective: '¿Qué debe cumplirse al terminar el trabajo?',
    actions: {
      start: 'Iniciar una meta',
      pause: 'Pausar',
      resume: 'Reanudar',
      extend: 'Seguir un bloque más',
      edit: 'Editar el objetivo',
      discard: 'Descartar',
      details: 'Ver los detalles',
      evidence: 'Ver el resumen y la evidencia',
    },
    confirmDiscard: '¿Descartar esta meta?',
    keep: 'Conservarla',
  },
} satisfies typeof en;

export const opencodeWords = { en, es };
