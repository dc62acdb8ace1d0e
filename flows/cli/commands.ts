const en = {
  program: {
    summary: 'Keeps a coding agent working until its tasks are proven done, and stops it cleanly when it needs you.',
    examples: ['odd demo', 'odd init', 'odd status'],
  },
  version: 'print the version',
  help: 'show this help',
  examples: 'Examples:',
  /** The command-line parser speaks only English. Each pair is a phrase of its own, and what to say instead. */
  parser: [] as [phrase: string, instead: string][],
  init: {
    summary: 'Set odd up in your coding agents',
    examples: ['odd init', 'odd init --global', 'odd init --shared', 'odd init --remove --everywhere'],
    hosts: 'the agents to set up; by default, those that are installed',
    global: 'for all your projects, not only this one',
    shared: 'for your team, in files that you commit',
    remove: 'take out what init put in',
    everywhere: 'with --remove: every setup on this machine',
  },
  flow: {
    summary: 'Do what /flow does in an agent: switch a flow, choose a feature, steer the goal',
    examples: ['odd flow', 'odd flow odd off', 'odd flow odd use export', 'odd flow goal pause'],
    words: 'what you would type after /flow',
    session: "the session; by default, the project's latest",
  },
  hook: {
    summary: 'Answer one JSON event from stdin (agents run this)',
    examples: [`echo '{"event":"turn_end","session":"s1","cwd":"."}' | odd hook generic`],
    host: 'whose payload it is; generic takes the host-neutral events',
  },
  mcp: {
    summary: "Serve odd's tools over MCP on stdio (agents run this)",
    examples: ['odd mcp <host>'],
    host: 'the agent that is starting the server',
  },
};

const es = {
  program: {
    summary:
      'Mantiene trabajando a un agente de programación hasta que demuestra que terminó sus tareas, y lo detiene cuando te necesita.',
    examples: ['odd demo', 'odd init', 'odd status'],
  },
  version: 'muestra la versión',
  help: 'muestra esta ayuda',
  examples: 'Ejemplos:',
  parser: [
    ['Usage:', 'Uso:'],
    ['Arguments:', 'Argumentos:'],
    ['Options:', 'Opciones:'],
    ['Commands:', 'Comandos:'],
    ['[options]', '[opciones]'],
    ['[command]', '[comando]'],
    ['(choices:', '(valores:'],
    ['error: unknown command', 'error: no existe el comando'],
    ['error: unknown option', 'error: no existe la opción'],
    ['(Did you mean one of', '(¿Querías decir alguno de'],
    ['(Did you mean', '(¿Querías decir'],
    ['error: missing required argument', 'error: falta el argumento'],
    ['error: too many arguments for', 'error: sobran argumentos para'],
    ['. Expected 0 arguments but got', '. No admite ninguno, y recibió'],
    ['. Expected 1 argument but got', '. Admite uno, y recibió'],
    ['error: command-argument value', 'error: el valor'],
    ["' is invalid for argument", "' no sirve para el argumento"],
    ['error: option', 'error: la opción'],
    ["' argument missing", "' necesita un valor"],
    ["' argument '", "' recibió '"],
    ["' is invalid.", "', que no sirve."],
    ["' cannot be used with option", "' no se puede usar con"],
    ['Allowed choices are', 'Los valores posibles son'],
  ],
  init: {
    summary: 'Configura odd en tus agentes',
    examples: ['odd init', 'odd init --global', 'odd init --shared', 'odd init --remove --everywhere'],
    hosts: 'los agentes donde configurarlo; por defecto, los que tengas instalados',
    global: 'para todos tus proyectos, no solo este',
    shared: 'para tu equipo, en archivos que se versionan',
    remove: 'quita lo que puso init',
    everywhere: 'con --remove: todo lo que configuró en esta máquina',
  },
  flow: {
    summary: 'Hace lo mismo que /flow en un agente: activar un flujo, elegir una funcionalidad, dirigir la meta',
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

export const cliWords = { en, es };
