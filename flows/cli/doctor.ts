import { count } from '../plural.ts';

const en = {
  help: {
    summary: 'Check that odd is really attached to your agents, and say how to mend what is not',
    examples: ['odd doctor', 'odd doctor --json'],
  },
  project: 'This project',
  sound: 'No fault found.',
  faults: (faults: number) => `${count(faults, 'fault', 'faults')} found.`,
  run: (command: string) => `Run \`${command}\`.`,

  host: {
    installed: (program: string) => `Installed: ${program}`,
    absent: 'Not installed.',
    notOnPath: (program: string) => `\`${program}\` is not on the PATH.`,
    install: 'Install it, or add its folder to the PATH.',
    registered: (scopes: string[]) => `odd is set up for ${scopes.join(' and ')}.`,
    scope: { project: 'this project', global: 'all your projects', shared: "this project's team" },
    unregistered: 'odd is not set up in it.',
    unreadable: 'Mend that file, and run `odd doctor` again.',
    enabled: 'Nothing in its settings keeps odd from running.',
    state: {
      incomplete: "Some of odd's hooks, or its server, are missing or out of date.",
      older: 'An earlier release set it up. Its hooks may miss worktrees, a moved Node, or the output of commands.',
      lacksExtras: "odd's slash commands or its status line are missing or out of date.",
    },
    runs: (script: string) => `It runs ${script}`,
    noCopy: 'Its setup finds no copy of odd to run.',
    addCopy: "Add odd to the project's packages, or put it on the PATH.",
    otherCopy: 'That is not this copy of odd, so no event was tried.',
    askIt: 'If you trust the project, run `odd doctor` with that copy.',
    answered: 'A sample event was answered.',
    unanswered: (cause: string) => `A sample event got no answer: ${cause}`,
    silent: 'it did not reach odd',
    tooSlow: (seconds: number) => `${seconds} s passed`,
    reinstall: (command: string) => `Run \`${command}\`. If that does not help, install odd again.`,
    lastEvent: (time: string) => `Last real event here: ${time}`,
    noEvent: 'No real event has arrived here yet.',
    rival: (name: string) => `Another loop is set up: ${name}. Both may send the agent back.`,
    keepOne: 'Keep only one of the two switched on.',
  },

  setups: {
    title: 'Set up on this machine',
    global: 'All your projects',
    shared: '(shared)',
    gone: '(moved or deleted)',
  },

  nowhere: 'odd is attached to no agent here.',
  installAgent: (names: string[]) => `Install an agent (${names.join(', ')}), then run \`odd init\`.`,

  settings: {
    sound: 'The settings are valid.',
    mend: 'Mend that line. Until then, no turn is checked.',
    off: (flow: string) => `The ${flow} flow is off.`,
    offByVariable: 'ODD_OFF is set, so both flows are off.',
    unset: 'Unset ODD_OFF.',
    noProgram: (key: string, program: string) => `${key} names ${program}, which is not a program that can be run.`,
    correct: (file: string) => `Install it, or give its full path in ${file}.`,
  },
  documents: {
    sound: (lists: number) => `${count(lists, 'task list is', 'task lists are')} readable.`,
    none: 'No task list yet.',
    mend: 'Mend the file, or move it away. Until then, its tasks hold no turn.',
  },
  state: {
    sound: (folder: string) => `The state folder is writable: ${folder}`,
    unusable: (cause: string) => `The state folder cannot be used: ${cause}`,
    mend: (folder: string) => `Make ${folder} a real folder that you can write to, or set XDG_STATE_HOME to another.`,
    open: (folder: string) => `Other users can look into the state folder, ${folder}`,
  },
};

const es = {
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
    scope: { project: 'este proyecto', global: 'todos tus proyectos', shared: 'el equipo de este proyecto' },
    unregistered: 'odd no está configurado en él.',
    unreadable: 'Corrige ese archivo y vuelve a ejecutar `odd doctor`.',
    enabled: 'Nada en sus ajustes impide que odd se ejecute.',
    state: {
      incomplete: 'Falta algún hook de odd o su servidor, o no están al día.',
      older:
        'Lo configuró una versión anterior. Sus hooks pueden fallar en un worktree o si Node cambia de sitio, o no ver la salida de los comandos.',
      lacksExtras: 'Faltan los comandos de odd o su línea de estado, o no están al día.',
    },
    runs: (script) => `Usa ${script}`,
    noCopy: 'Su configuración no encuentra ninguna copia de odd.',
    addCopy: 'Añade odd a los paquetes del proyecto, o ponlo en el PATH.',
    otherCopy: 'No es esta copia de odd, así que no se probó ningún evento.',
    askIt: 'Si confías en el proyecto, ejecuta `odd doctor` con esa copia.',
    answered: 'Un evento de prueba obtuvo respuesta.',
    unanswered: (cause) => `Un evento de prueba no obtuvo respuesta: ${cause}`,
    silent: 'no llegó a odd',
    tooSlow: (seconds) => `pasaron ${seconds} s`,
    reinstall: (command) => `Ejecuta \`${command}\`. Si no basta, vuelve a instalar odd.`,
    lastEvent: (time) => `Último evento real aquí: ${time}`,
    noEvent: 'Aún no ha llegado aquí ningún evento real.',
    rival: (name) => `Hay otro bucle configurado: ${name}. Los dos pueden hacer que el agente vuelva al trabajo.`,
    keepOne: 'Deja activado solo uno de los dos.',
  },

  setups: {
    title: 'Configurado en esta máquina',
    global: 'Todos tus proyectos',
    shared: '(compartido)',
    gone: '(movido o borrado)',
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
    sound: (lists) => `${count(lists, 'lista de tareas se puede leer', 'listas de tareas se pueden leer')}.`,
    none: 'Aún no hay ninguna lista de tareas.',
    mend: 'Corrige el archivo o sácalo de ahí. Hasta entonces sus tareas no retienen ningún turno.',
  },
  state: {
    sound: (folder) => `Se puede escribir en la carpeta de estado: ${folder}`,
    unusable: (cause) => `No se puede usar la carpeta de estado: ${cause}`,
    mend: (folder) =>
      `Haz que ${folder} sea una carpeta real en la que puedas escribir, o apunta XDG_STATE_HOME a otra.`,
    open: (folder) => `Otros usuarios pueden ver el contenido de la carpeta de estado, ${folder}`,
  },
} satisfies typeof en;

export const doctorWords = { en, es };
