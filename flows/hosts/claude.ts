const en = {
  restart: 'Start Claude Code anew, and trust the folder if it asks.',
  sharedLimits:
    'Start it at the top of the project, and type `flow` for `/flow`. `odd init claude` adds subfolders, slash commands and the status line, for whoever runs it.',
  ownStatusLine: (command: string) =>
    `You have a status line of your own. To show odd's in it, pass its stdin to: ${command}`,
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    cancel: 'Stop odd from sending the agent back in this turn',
  },
  /** Reaches the model when a command starts or resumes a goal, and when our hook did not run. */
  commandBody:
    'The user typed a command for odd. Work on the goal that odd describes with this message. If it describes none, its hook did not run: do nothing, and tell the user to run `odd doctor`.',
  serverDown:
    "odd's server is not running, so calls are not being recorded and the turn is not held. Reconnect it with /mcp, or run `odd doctor`.",
  serverDownReason: "odd's server is not running",
  faults: {
    disabled: (file: string) => ({
      problem: `${file} switches all hooks off`,
      cure: 'Remove "disableAllHooks" from it.',
    }),
    managedOnly: (file: string) => ({
      problem: `${file} allows only the administrator's hooks`,
      cure: 'Ask your administrator to remove "allowManagedHooksOnly" from it.',
    }),
    denied: (file: string) => ({
      problem: `${file} denies the agent odd's tools`,
      cure: 'Take the "mcp__odd" rule out of "permissions.deny".',
    }),
    serverDisabled: {
      problem: "odd's server is disabled in this project",
      cure: 'Enable "odd" with /mcp in Claude Code.',
    },
  },
};

const es = {
  restart: 'Abre Claude Code de nuevo y, si lo pregunta, confía en la carpeta.',
  sharedLimits:
    'Ábrelo en la raíz del proyecto y escribe `flow` en lugar de `/flow`. `odd init claude` añade las subcarpetas, los comandos con barra y la línea de estado, para quien lo ejecute.',
  ownStatusLine: (command) => `Ya tienes una línea de estado. Para ver en ella la de odd, pasa su stdin a: ${command}`,
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    cancel: 'Impide que odd insista al agente en este turno',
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
    managedOnly: (file) => ({
      problem: `${file} solo admite los hooks del administrador`,
      cure: 'Pide a tu administrador que quite "allowManagedHooksOnly" de ese archivo.',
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

export const claudeWords = { en, es };
