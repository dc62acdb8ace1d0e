import type { en } from './en.ts';

export const es = {
  trust: 'Abre `gemini` de nuevo y, si lo pregunta, confía en la carpeta. Sin esa confianza, odd no actúa.',
  startIn: (root) =>
    `Ábrelo en ${root}: desde una subcarpeta, Gemini no carga nada del proyecto. \`odd init gemini --global\` sirve en cualquiera.`,
  commands: {
    flow: 'Muestra o cambia odd: el control de tareas y la meta de la sesión',
    goal: 'Fija o controla la meta en la que odd mantiene trabajando a esta sesión',
    cancel: 'Impide que odd devuelva el turno al agente',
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
    subfolder: (root) => ({
      problem: 'abierto en esta subcarpeta, Gemini no carga nada del proyecto',
      cure: `Ábrelo en ${root} o ejecuta \`odd init gemini --global\`.`,
    }),
  },
} satisfies typeof en;
