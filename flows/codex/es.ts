import type { en } from './en.ts';

export const es = {
  review: {
    project:
      'Abre `codex` aquí, confía en la carpeta y aprueba los hooks en "Hooks need review". Hasta entonces odd no actúa.',
    global: 'Abre `codex` y aprueba los hooks en "Hooks need review". Hasta entonces odd no actúa.',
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
