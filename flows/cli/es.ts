import type { en } from './en.ts';

export const es = {
  program: {
    summary:
      'Mantiene a un agente de programación trabajando hasta demostrar que terminó sus tareas, y lo detiene cuando te necesita.',
    examples: ['odd demo', 'odd init', 'odd status'],
  },
  version: 'muestra la versión',
  help: 'muestra esta ayuda',
  examples: 'Ejemplos:',
  titles: { 'Usage:': 'Uso:', 'Arguments:': 'Argumentos:', 'Options:': 'Opciones:', 'Commands:': 'Comandos:' },
  init: {
    summary: 'Instala odd en tus agentes, solo para ti',
    examples: ['odd init', 'odd init --global', 'odd init --remove'],
    hosts: 'los agentes donde instalarlo; por defecto, los que tengas',
    global: 'para todos tus proyectos, no solo este',
    remove: 'quita lo que puso init',
  },
  flow: {
    summary: 'Hace lo mismo que /flow en un agente: activar un flujo, elegir una feature, dirigir la meta',
    examples: ['odd flow', 'odd flow odd off', 'odd flow odd use exportar', 'odd flow goal pause'],
    words: 'lo que escribirías después de /flow',
    session: 'la sesión; por defecto, la última del proyecto',
  },
  hook: {
    summary: 'Responde a un evento JSON leído de stdin (lo ejecutan los agentes)',
    examples: [`echo '{"event":"turn_end","session":"s1","cwd":"."}' | odd hook generic`],
    host: 'de quién es el evento; generic acepta los eventos neutros',
  },
  mcp: {
    summary: 'Ofrece las herramientas de odd por MCP en stdio (lo ejecutan los agentes)',
    examples: ['odd mcp <host>'],
    host: 'el agente que arranca el servidor',
  },
} satisfies typeof en;
