import { count } from '../plural.ts';
import type { en } from './en.ts';

export const es = {
  json: 'imprime JSON',
  noProject:
    'Esta carpeta no está en ningún proyecto: no hay .git, .loomcoding/odd/ ni loomcoding.toml aquí ni más arriba. Ve a tu proyecto y ejecuta allí `odd init`.',
  unknownSession: (id) => `No existe la sesión "${id}". \`odd status --all\` muestra las de este proyecto.`,
  blocked: (tasks) => count(tasks, 'bloqueada', 'bloqueadas'),
  evaluating: 'Evaluando…',

  status: {
    summary: 'Muestra la fase, las tareas y la meta',
    examples: ['odd status', 'odd status --all', 'odd status --json --session <id>'],
    all: 'muestra las sesiones del proyecto',
    off: 'ODD · desactivado',
    offByVariable: 'ODD_OFF está definida, así que los dos flujos están desactivados. Quítala para activarlos.',
    offInSession:
      'El flujo odd estaba desactivado la última vez que escribiste en esta sesión. Tu próximo mensaje lo activa, salvo que el agente se ejecute con ODD_OFF.',
    fault: (fault) => `No se revisa ningún turno hasta que corrijas esto. ${fault}`,
    sentBack: (returns) => `devuelto ${returns}`,
    held: 'esta sesión',
    moreLists: (lists) => `… y ${count(lists, 'lista más', 'listas más')}`,
    meters: { continuations: 'continuaciones', minutes: 'minutos', tokens: 'tokens' },
    cacheReads: (tokens) => `${tokens} leídos de caché, que no cuentan`,
    sessions: (sessions) => count(sessions, 'sesión', 'sesiones'),
    pickSession: '`odd status --session <id>` muestra una.',
  },

  statusline: {
    summary: 'Imprime el estado en una línea, para la barra de un agente o el prompt de la shell',
    examples: ['odd statusline', `echo '{"session_id":"s1","cwd":"."}' | odd statusline`],
    goal: (state) => `meta ${state}`,
    unreadable: (lists) => count(lists, 'ilegible', 'ilegibles'),
    noProject: 'ODD · aquí no hay proyecto',
    fault: 'ODD · sin revisar: ejecuta odd doctor',
  },

  watch: {
    summary: 'Muestra el estado en directo',
    examples: ['odd watch', 'odd watch --session <id>'],
    needsTerminal:
      '`odd watch` necesita una terminal. En una tubería o un script, usa `odd status` u `odd status --json`.',
    quit: 'salir',
    pause: 'pausar la meta',
    cannotFollow: (cause) => `Puede que algunos cambios no se vean: ${cause}`,
  },
} satisfies typeof en;
