const en = {
  trust: 'Start `gemini` anew, and trust the folder if it asks. In a folder that it does not trust, odd is off.',
  sharedLimits:
    'Start it at the top of the project, and type `flow` for `/flow`. `odd init gemini` adds subfolders and slash commands, for whoever runs it.',
  inSandbox:
    'odd is off in this session, because this sandbox cannot see it. Tell the user so. To use odd here, add it to the packages of the project and run: odd init gemini --shared',
  commands: {
    flow: 'Show or switch odd: the task gate and the session goal',
    goal: 'Set or control the goal that odd keeps this session working on',
    cancel: 'Stop odd from sending the agent back in this turn',
  },
  noReply: "no reply: a request failed, or Gemini CLI's own limit on turns or context was reached",
  faults: {
    hooksOff: (file: string) => ({
      problem: `${file} switches odd's hooks off`,
      cure: 'In its "hooksConfig", remove "enabled": false, and take "odd" out of "disabled".',
    }),
    serverExcluded: (file: string) => ({
      problem: `${file} keeps odd's server out`,
      cure: 'In its "mcp", take "odd" out of "excluded", or add it to "allowed".',
    }),
    serverOff: { problem: "odd's server is disabled", cure: 'Run `gemini mcp enable odd`.' },
    untrusted: {
      problem: 'Gemini does not trust this folder, so it does not load odd',
      cure: 'Start `gemini` here and trust the folder.',
    },
    sandboxed: {
      problem: 'Gemini is set to run in a sandbox that sees neither your hooks nor odd',
      cure: "Add odd to the project's packages and run `odd init gemini --shared`, or switch the sandbox off.",
    },
  },
};

const es = {
  trust:
    'Abre `gemini` de nuevo y, si lo pregunta, confía en la carpeta. Si la carpeta no es de confianza, odd no actúa.',
  sharedLimits:
    'Ábrelo en la raíz del proyecto y escribe `flow` en lugar de `/flow`. `odd init gemini` añade las subcarpetas y los comandos con barra, para quien lo ejecute.',
  inSandbox:
    'odd no actúa en esta sesión, porque este sandbox no lo ve. Díselo al usuario. Para usar odd aquí, añádelo a los paquetes del proyecto y ejecuta: odd init gemini --shared',
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    goal: 'Fija o controla la meta en la que odd mantiene trabajando a esta sesión',
    cancel: 'Impide que odd insista al agente en este turno',
  },
  noReply: 'sin respuesta: falló una petición o se llegó al límite de turnos o de contexto de Gemini CLI',
  faults: {
    hooksOff: (file) => ({
      problem: `${file} desactiva los hooks de odd`,
      cure: 'En su "hooksConfig", quita "enabled": false y saca "odd" de "disabled".',
    }),
    serverExcluded: (file) => ({
      problem: `${file} excluye el servidor de odd`,
      cure: 'En su "mcp", saca "odd" de "excluded" o añádelo a "allowed".',
    }),
    serverOff: { problem: 'el servidor de odd está desactivado', cure: 'Ejecuta `gemini mcp enable odd`.' },
    untrusted: {
      problem: 'Gemini no confía en esta carpeta, así que no carga odd',
      cure: 'Abre `gemini` aquí y confía en la carpeta.',
    },
    sandboxed: {
      problem: 'Gemini está configurado para usar un sandbox que no ve ni tus hooks ni odd',
      cure: 'Añade odd a los paquetes del proyecto y ejecuta `odd init gemini --shared`, o desactiva el sandbox.',
    },
  },
} satisfies typeof en;

export const geminiWords = { en, es };
