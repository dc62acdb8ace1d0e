import { count } from '../plural.ts';
import type { en } from './en.ts';

export const es = {
  help: {
    summary: 'Comprueba que odd está conectado de verdad a tus agentes, y dice cómo arreglar lo que falle',
    examples: ['odd doctor', 'odd doctor --json'],
  },
  project: 'Este proyecto',
  sound: 'No hay ningún fallo.',
  faults: (faults) => `Hay ${count(faults, 'fallo', 'fallos')}.`,
  run: (command) => `Ejecuta \`${command}\`.`,

  host: {
    installed: (program) => `Instalado: ${program}`,
    absent: 'No está instalado.',
    notOnPath: (program) => `\`${program}\` no está en el PATH.`,
    install: 'Instálalo, o añade su carpeta al PATH.',
    registered: (scopes) => `odd está configurado para ${scopes.join(' y ')}.`,
    scope: { project: 'este proyecto', global: 'todos tus proyectos' },
    unregistered: 'odd no está configurado en él.',
    unreadable: 'Corrige ese archivo y vuelve a ejecutar `odd doctor`.',
    enabled: 'Nada en sus ajustes impide que odd se ejecute.',
    pathsExist: 'Los archivos que nombra su configuración existen.',
    pathGone: (file) => `Su configuración nombra ${file}, que ya no existe.`,
    otherCopy: (file) =>
      `Su configuración ejecuta ${file}, que no es esta copia de odd ni de Node, así que no se probó ningún evento.`,
    answered: 'Un evento de prueba obtuvo respuesta.',
    unanswered: (cause) => `Un evento de prueba no obtuvo respuesta: ${cause}`,
    silent: 'no llegó a odd',
    tooSlow: (seconds) => `pasaron ${seconds} s`,
    reinstall: (command) => `Ejecuta \`${command}\`. Si no basta, vuelve a instalar odd.`,
    lastEvent: (time) => `Último evento real aquí: ${time}`,
    noEvent: 'Aún no ha llegado aquí ningún evento real.',
    rival: (name) => `Hay otro bucle configurado: ${name}. Los dos pueden devolver al agente al trabajo.`,
    keepOne: 'Deja activado solo uno de los dos.',
  },

  nowhere: 'odd no está conectado a ningún agente aquí.',
  installAgent: (names) => `Instala un agente (${names.join(', ')}) y después ejecuta \`odd init\`.`,

  settings: {
    sound: 'Los ajustes son válidos.',
    mend: 'Corrige esa línea. Hasta entonces no se revisa ningún turno.',
    off: (flow) => `El flujo ${flow} está desactivado.`,
    offByVariable: 'ODD_OFF está definida, así que los dos flujos están desactivados.',
    unset: 'Quita ODD_OFF.',
    noProgram: (key, program) => `${key} nombra ${program}, que no es un programa que se pueda ejecutar.`,
    correct: (file) => `Instálalo, o escribe su ruta completa en ${file}.`,
  },
  documents: {
    sound: (lists) => `${count(lists, 'lista de tareas se lee', 'listas de tareas se leen')} bien.`,
    none: 'Aún no hay ninguna lista de tareas.',
    mend: 'Corrige el archivo o sácalo de ahí. Hasta entonces sus tareas no retienen ningún turno.',
  },
  state: {
    sound: (folder) => `Se puede escribir en la carpeta de estado: ${folder}`,
    unusable: (cause) => `No se puede usar la carpeta de estado: ${cause}`,
    mend: (folder) =>
      `Haz que ${folder} sea una carpeta real en la que puedas escribir, o apunta XDG_STATE_HOME a otra.`,
    open: (folder) => `Otros usuarios pueden mirar dentro de la carpeta de estado, ${folder}`,
  },
} satisfies typeof en;
