const en = {
  review: {
    shared:
      'Start `codex` here, trust the folder, and trust the hooks under "Hooks need review". Until then odd is off.',
    personal: 'Start `codex` anew. If it says "Hooks need review", trust them: until then odd is off.',
  },
  commands: 'Codex rejects slash commands that are not its own: type `flow` for `/flow`.',
  faults: {
    notLoaded: {
      problem: "Codex does not load odd's hooks here",
      cure: 'Start `codex` here and trust the folder. If it is trusted, run `codex features enable hooks`.',
    },
    unreviewed: {
      problem: "odd's hooks are not trusted, so Codex skips them without a word",
      cure: 'Start `codex` and trust them under "Hooks need review", or with /hooks.',
    },
    hooksOff: { problem: "some of odd's hooks are switched off", cure: 'Switch them on with /hooks in Codex.' },
    serverOff: (file: string) => ({
      problem: `${file} switches odd's server off`,
      cure: 'Remove "enabled = false" from [mcp_servers.odd].',
    }),
    failed: (cause: string) => ({
      problem: `Codex could not list odd's hooks: ${cause}`,
      cure: 'Start `codex` here and mend what it reports.',
    }),
  },
};

const es = {
  review: {
    shared:
      'Abre `codex` aquí, confía en la carpeta y aprueba los hooks en "Hooks need review". Hasta entonces odd no actúa.',
    personal: 'Abre `codex` de nuevo. Si dice "Hooks need review", apruébalos: hasta entonces odd no actúa.',
  },
  commands: 'Codex rechaza los comandos con barra que no son suyos: escribe `flow` en lugar de `/flow`.',
  faults: {
    notLoaded: {
      problem: 'Codex no carga aquí los hooks de odd',
      cure: 'Abre `codex` aquí y confía en la carpeta. Si ya es de confianza, ejecuta `codex features enable hooks`.',
    },
    unreviewed: {
      problem: 'los hooks de odd no están aprobados y Codex los omite sin avisar',
      cure: 'Abre `codex` y apruébalos en "Hooks need review" o con /hooks.',
    },
    hooksOff: { problem: 'hay hooks de odd desactivados', cure: 'Actívalos con /hooks en Codex.' },
    serverOff: (file) => ({
      problem: `${file} desactiva el servidor de odd`,
      cure: 'Quita "enabled = false" de [mcp_servers.odd].',
    }),
    failed: (cause) => ({
      problem: `Codex no pudo listar los hooks de odd: ${cause}`,
      cure: 'Abre `codex` aquí y corrige lo que indique.',
    }),
  },
} satisfies typeof en;

export const codexWords = { en, es };
