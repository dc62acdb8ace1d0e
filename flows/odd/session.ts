import { count } from '../plural.ts';

const en = {
  failed: (cause: string) => `odd failed, and checked nothing: ${cause}. \`odd doctor\` may find the cure.`,
  badEvent: (fields: string) =>
    fields ? `the event has no valid ${fields}` : 'the event is not a JSON object with "event", "session" and "cwd"',
  tooSlow: (seconds: number) => `it took more than ${seconds} s`,
  damaged: (records: number) =>
    `Skipped ${count(records, 'damaged record', 'damaged records')} in odd's state. A command may have to be run again to count as evidence.`,

  usage:
    'Usage: /flow · /flow odd · /flow odd on|off · /flow odd use NAME|none · /flow odd done ID [note] · /flow goal <objective>|status|on|off',
  position: (enabled: boolean): string => (enabled ? 'on ' : 'off'),
  flow: {
    odd: (position: string) => `odd   ${position}  sends the agent back to open tasks, and asks for evidence`,
    goal: (position: string) => `goal  ${position}  keeps a session working toward one objective`,
  },
  switched: (flow: string, enabled: boolean) =>
    enabled ? `The ${flow} flow is on.` : `The ${flow} flow is off. \`/flow ${flow} on\` switches it on.`,
  saved: (file: string) => `Saved in ${file}.`,
  shared: 'Git tracks that file, so committing it switches the flow for everyone.',
  outsideLink: (flow: string) =>
    `It is a link that came with the repository and leads out of it. Remove it, then switch ${flow} again.`,
  overruled: 'ODD_OFF is set, so it stays off for this run.',
  notSwitched: (file: string) => `${file} was left as it is.`,
  editByHand: (flow: string) => `Set "enabled" under [flows.${flow}] by hand.`,
  cancelled: 'Cancelled. Nothing more is sent to the agent in this turn.',

  ticked: (task: string, feature: string) => `Ticked ${task}, in ${feature}.`,
  noSuchTask: (id: string) => `No task has the id "${id}". \`/flow odd\` shows them.`,
  notUnfinished: (id: string) => `${id} is done or dropped already.`,
  whichTask: (id: string, features: string) =>
    `There is a ${id} in each of: ${features}. Choose one first, with \`/flow odd use NAME\`.`,
  tickNeedsTerminal:
    'Only the user may tick a task this way, from a terminal or with `/flow odd done` in the conversation.',

  using: (feature: string) => `This session now works on ${feature}.`,
  released: 'This session now has no feature.',
  noSuchFeature: (name: string, names: string) =>
    `There is no feature "${name}". ${names ? `This project has: ${names}.` : 'This project has none yet.'}`,
  noneHeld: 'This session has no feature. `/flow odd use NAME` takes one on.',
  noFeatures: 'No task list yet. Ask the agent for some larger work, or write one in .loomcoding/odd/NAME.md.',
  idleGlob: (glob: string) => `"${glob}" in flows.odd.files matches no file inside this project.`,
  noSession: 'No agent has run with odd in this project yet. Send one a message; `odd init` sets one up.',

  refused: (code: string, why: string) => `Refused (${code}). ${why}`,
  badFields: (fields: string) => `Missing or not valid: ${fields}.`,
  toolOff: (flow: string) => `The user has switched the ${flow} flow off. Go on without this tool.`,
  subagent: 'Only the main agent may do this. Report your result and the command that proves it.',
  noSuchTool: (tool: string) => `There is no tool "${tool}". Use odd_track, create_goal, get_goal or update_goal.`,
};

const es = {
  failed: (cause) => `odd falló y no revisó nada: ${cause}. \`odd doctor\` puede dar con la solución.`,
  badEvent: (fields) =>
    fields
      ? `al evento le falta un valor válido en ${fields}`
      : 'el evento no es un objeto JSON con "event", "session" y "cwd"',
  tooSlow: (seconds) => `tardó más de ${seconds} s`,
  damaged: (records) =>
    `Hay ${count(records, 'registro dañado', 'registros dañados')} en el estado de odd, que no se ${records === 1 ? 'tiene' : 'tienen'} en cuenta. Quizá haya que repetir algún comando para que cuente como evidencia.`,

  usage:
    'Uso: /flow · /flow odd · /flow odd on|off · /flow odd use NOMBRE|none · /flow odd done ID [nota] · /flow goal <objetivo>|status|on|off',
  position: (enabled) => (enabled ? 'on ' : 'off'),
  flow: {
    odd: (position) => `odd   ${position}  insiste al agente si quedan tareas abiertas y le pide evidencia`,
    goal: (position) => `goal  ${position}  mantiene una sesión trabajando en un objetivo`,
  },
  switched: (flow, enabled) =>
    enabled ? `El flujo ${flow} está activado.` : `El flujo ${flow} está desactivado. \`/flow ${flow} on\` lo activa.`,
  saved: (file) => `Guardado en ${file}.`,
  shared: 'Ese archivo está versionado en git: si haces commit, el cambio vale para todos.',
  outsideLink: (flow) =>
    `Es un enlace que vino con el repositorio y lleva fuera de él. Elimínalo y vuelve a cambiar ${flow}.`,
  overruled: 'ODD_OFF está definida, así que sigue desactivado en esta ejecución.',
  notSwitched: (file) => `${file} se dejó como estaba.`,
  editByHand: (flow) => `Cambia a mano "enabled" en [flows.${flow}].`,
  cancelled: 'Cancelado. No se envía nada más al agente en este turno.',

  ticked: (task, feature) => `Marcada ${task}, en ${feature}.`,
  noSuchTask: (id) => `Ninguna tarea tiene el identificador "${id}". \`/flow odd\` las muestra.`,
  notUnfinished: (id) => `${id} ya está hecha o descartada.`,
  whichTask: (id, features) =>
    `Hay una ${id} en cada una de estas: ${features}. Elige antes una, con \`/flow odd use NOMBRE\`.`,
  tickNeedsTerminal:
    'Solo el usuario puede marcar así una tarea, desde una terminal o con `/flow odd done` en la conversación.',

  using: (feature) => `Esta sesión trabaja ahora en ${feature}.`,
  released: 'Esta sesión ya no tiene ninguna funcionalidad.',
  noSuchFeature: (name, names) =>
    `No existe la funcionalidad "${name}". ${names ? `Este proyecto tiene: ${names}.` : 'Este proyecto aún no tiene ninguna.'}`,
  noneHeld: 'Esta sesión no tiene ninguna funcionalidad. `/flow odd use NOMBRE` asume una.',
  noFeatures:
    'Aún no hay lista de tareas. Pide al agente un trabajo más grande, o escribe una en .loomcoding/odd/NOMBRE.md.',
  idleGlob: (glob) => `"${glob}", en flows.odd.files, no coincide con ningún archivo de este proyecto.`,
  noSession: 'Ningún agente ha usado odd en este proyecto todavía. Envía un mensaje a uno; `odd init` lo configura.',

  refused: (code, why) => `Rechazado (${code}). ${why}`,
  badFields: (fields) => `Falta o no es válido: ${fields}.`,
  toolOff: (flow) => `El usuario desactivó el flujo ${flow}. Sigue sin esta herramienta.`,
  subagent: 'Solo el agente principal puede hacer esto. Informa de tu resultado y del comando que lo demuestra.',
  noSuchTool: (tool) => `No existe la herramienta "${tool}". Usa odd_track, create_goal, get_goal o update_goal.`,
} satisfies typeof en;

export const sessionWords = { en, es };
