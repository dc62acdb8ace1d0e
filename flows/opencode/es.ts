import type { en } from './en.ts';

export const es = {
  restart: 'Vuelve a iniciar OpenCode.',
  listTui: (entry: string) =>
    `Git sigue los dos archivos de ajustes de la TUI de OpenCode, así que no se han tocado. Para ver las pantallas de odd, añade "${entry}" a "plugin" en uno de ellos, o ejecuta \`odd init opencode --global\`.`,
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    goal: 'Inicia una meta, o bien: status, pause, resume, extend, clear',
    cancel: 'Detiene este turno y pausa su meta',
  },
  refused: 'se denegó un permiso',
  runEnded: 'OpenCode terminó la ejecución antes de que se pudiera devolver al agente a su trabajo',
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
  faults: {
    incomplete: (command: string) => ({
      problem: 'uno de nuestros dos plugins no está registrado',
      cure: `Ejecuta \`${command}\`.`,
    }),
    switchedOff: (variable: string) => ({
      problem: `${variable} impide que OpenCode cargue nuestros plugins`,
      cure: `Quita la variable ${variable}.`,
    }),
  },
} satisfies typeof en;
