import { count } from '../plural.ts';
import type { en } from './en.ts';

export const es = {
  failed: (cause) => `odd falló y no revisó nada: ${cause}. \`odd doctor\` puede dar con el remedio.`,
  badEvent: (fields) =>
    fields
      ? `al evento le falta un valor válido en ${fields}`
      : 'el evento no es un objeto JSON con "event", "session" y "cwd"',
  tooSlow: (seconds) => `tardó más de ${seconds} s`,
  damaged: (records) =>
    `Se omite lo dañado en el estado de odd: ${count(records, 'registro', 'registros')}. Quizá haya que repetir algún comando para que cuente como evidencia.`,

  usage: 'Uso: /flow · /flow odd · /flow odd on|off · /flow odd use NOMBRE|none · /flow goal <objetivo>|status|on|off',
  position: (enabled) => (enabled ? 'on ' : 'off'),
  flow: {
    odd: (position) => `odd   ${position}  devuelve al agente las tareas abiertas y le pide evidencia`,
    goal: (position) => `goal  ${position}  mantiene una sesión trabajando hacia un objetivo`,
  },
  switched: (flow, enabled) =>
    enabled ? `El flujo ${flow} está activado.` : `El flujo ${flow} está desactivado. \`/flow ${flow} on\` lo activa.`,
  saved: (file) => `Guardado en ${file}.`,
  overruled: 'ODD_OFF está definida, así que sigue desactivado en esta ejecución.',
  notSwitched: (file) => `${file} se dejó como estaba.`,
  editByHand: (flow) => `Cambia a mano "enabled" en [flows.${flow}].`,
  cancelled: 'Cancelado. No se envía nada más al agente en este turno.',

  using: (feature) => `Esta sesión trabaja ahora en ${feature}.`,
  released: 'Esta sesión ya no tiene ninguna feature.',
  noSuchFeature: (name, names) =>
    `No existe la feature "${name}". ${names ? `Este proyecto tiene: ${names}.` : 'Este proyecto aún no tiene ninguna.'}`,
  noneHeld: 'Esta sesión no tiene ninguna feature. `/flow odd use NOMBRE` asume una.',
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
