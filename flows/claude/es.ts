import type { en } from './en.ts';

export const es = {
  restart: 'Abre Claude Code de nuevo y, si lo pregunta, confía en la carpeta.',
  noRepository: (folder) => `Esto no es un repositorio de git: ábrelo en ${folder}, no en una subcarpeta.`,
  ownStatusLine: (command) => `Ya tienes una línea de estado. Para ver en ella la de odd, pasa su stdin a: ${command}`,
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    cancel: 'Impide que odd devuelva el turno al agente',
  },
  commandBody:
    'El usuario escribió un comando de odd. Trabaja en la meta que odd describe junto a este mensaje. Si no describe ninguna, su hook no se ejecutó: no hagas nada y pide al usuario que ejecute `odd doctor`.',
  serverDown:
    'El servidor de odd no está en marcha: las llamadas no se registran y el turno no se retiene. Reconéctalo con /mcp o ejecuta `odd doctor`.',
  serverDownReason: 'el servidor de odd no está en marcha',
  faults: {
    disabled: (file) => ({
      problem: `${file} desactiva todos los hooks`,
      cure: 'Quita "disableAllHooks" de ese archivo.',
    }),
    denied: (file) => ({
      problem: `${file} niega al agente las herramientas de odd`,
      cure: 'Quita la regla "mcp__odd" de "permissions.deny".',
    }),
    serverDisabled: {
      problem: 'el servidor de odd está desactivado en este proyecto',
      cure: 'Activa "odd" con /mcp en Claude Code.',
    },
  },
} satisfies typeof en;
