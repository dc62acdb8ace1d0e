const en = {
  restart: 'Start `copilot` anew, and trust the folder if it asks.',
  noSlash: 'Copilot CLI rejects slash commands that are not its own: type `flow` for `/flow`.',
  noProvider: "Copilot CLI keeps your provider's variables from odd; put the provider in its providers.json",
  mostBlocks: (times: number) => `Copilot CLI lets the agent be sent back only ${times} times in a row`,
  faults: {
    hooksOff: (file: string) => ({
      problem: `${file} switches odd's hooks off`,
      cure: 'Remove "disableAllHooks" from it.',
    }),
    serverOff: { problem: "odd's server is disabled", cure: 'Run `copilot mcp enable odd`.' },
    untrusted: {
      problem: "Copilot CLI does not trust this folder, so it loads none of the team's files",
      cure: 'Start `copilot` here and have it remember the folder, or run `odd init copilot`, which needs no trust.',
    },
  },
};

const es = {
  restart: 'Abre `copilot` de nuevo y, si lo pregunta, confía en la carpeta.',
  noSlash: 'Copilot CLI rechaza los comandos con barra que no son suyos: escribe `flow` en lugar de `/flow`.',
  noProvider: 'Copilot CLI oculta a odd las variables de tu proveedor; define el proveedor en su providers.json',
  mostBlocks: (times: number) => `Copilot CLI solo deja pedir al agente que siga ${times} veces seguidas`,
  faults: {
    hooksOff: (file: string) => ({
      problem: `${file} desactiva los hooks de odd`,
      cure: 'Quita "disableAllHooks" de ese archivo.',
    }),
    serverOff: { problem: 'el servidor de odd está desactivado', cure: 'Ejecuta `copilot mcp enable odd`.' },
    untrusted: {
      problem: 'Copilot CLI no confía en esta carpeta, así que no carga los archivos del equipo',
      cure: 'Abre `copilot` aquí y haz que recuerde la carpeta, o ejecuta `odd init copilot`, que no lo necesita.',
    },
  },
} satisfies typeof en;

export const copilotWords = { en, es };
