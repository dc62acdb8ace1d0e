const en = {
  fault: (cause: string) =>
    `odd could not handle this event and is not holding the turn: ${cause}. Run \`odd doctor\`.`,
  badFields: (fields: string[]) =>
    `odd did not understand this event (missing or wrong: ${fields.join(', ')}) and is not holding the turn. Run \`odd doctor\`.`,
  unknownHost: (name: string) => `odd has no hook for "${name}". Run \`odd init\` again.`,
  gone: (list: string) =>
    `odd is no longer installed, so it is off. Install it again or, to end this notice, delete ${list}`,
  switchedOff: (variable: string) => ({
    problem: `${variable} keeps the agent from loading odd`,
    cure: `Unset ${variable}.`,
  }),
  subfolder: (root: string, host: string) => ({
    problem: "started in this subfolder, the agent loads none of the team's files",
    cure: `Start it in ${root}, or run \`odd init ${host}\`, which works from any folder.`,
  }),
  unknownCaller:
    'odd cannot tell which session made this call, because its hooks did not run. Nothing was changed. Tell the user to run `odd doctor`.',

  installed: {
    project: (host: string) => `${host}: odd is set up for this project.`,
    global: (host: string) => `${host}: odd is set up for all your projects.`,
    shared: (host: string) => `${host}: odd is set up for this project's team.`,
  },
  alreadyInstalled: (host: string) => `${host}: odd was already set up; nothing changed.`,
  removed: (host: string) => `${host}: odd is removed.`,
  nothingToRemove: (host: string) => `${host}: nothing to remove.`,
  failed: (host: string, cause: string) => `${host}: ${cause}`,
  verbs: { created: 'created', changed: 'changed', deleted: 'deleted' },
  noneInstalled: (names: string[]) =>
    `found no coding agent on your PATH. Install one, or name it: odd init ${names.join('|')}`,
  notOnPath: (program: string) => `\`${program}\` is not on your PATH. The setup will apply once it is installed.`,
  tracked: (file: string) =>
    `Git tracks ${file}, and this change is yours alone: do not commit it. For a team, use \`odd init --shared\`.`,
  commit: 'Commit these files. A teammate who has no odd sees nothing of them.',
  ignored: (file: string) => `Git ignores ${file}, which the team needs too. Add it with \`git add --force\`.`,
  noTeamCopy: "These files run the project's own copy of odd, or the one on the PATH, and you have neither.",
  notInHome: "--shared writes into a project, and this is your home folder. Run it in the project's folder.",
  stillSetUp: {
    project: (command: string) => `It is still set up for this project: ${command}`,
    global: (command: string) => `It is still set up for all your projects: ${command}`,
    shared: (command: string) => `It is still set up for this project's team: ${command}`,
  },
  committed: (folder: string, command: string) =>
    `A team has committed its setup in ${folder}, so it stays. There: ${command}`,
  needsRemove: '--everywhere goes with --remove. To set odd up for all your projects, use --global.',
  audit: 'To see what odd would have caught in your past sessions here, run `odd audit`.',
  otherLists: (tools: string[], line: string) =>
    `Found task lists from ${tools.join(', ')}. For odd to follow them, add this to loomcoding.toml:\n\n  [flows.odd]\n  ${line}`,
  unusable: {
    syntax: (file: string, line: number) =>
      `${file} does not parse (line ${line}), so nothing was changed. Mend it and try again.`,
    loose: (file: string, line: number) =>
      `${file} has a comment or a trailing comma (line ${line}), and the agent ignores a file with either. Nothing was changed. Take it out and try again.`,
    link: (file: string) =>
      `${file} is behind a link that came with the repository and leads out of it, so nothing was changed. Remove the link and try again.`,
    encoding: (file: string) => `${file} is not UTF-8, so nothing was changed. Save it as UTF-8 and try again.`,
    shape: (file: string, key: string) =>
      `"${key}" in ${file} holds the wrong kind of value, so nothing was changed. Mend it and try again.`,
    inline: (file: string, key: string) =>
      `"${key}" in ${file} is written on one line, which odd cannot add to, so nothing was changed. Write each entry as [${key}.NAME] and try again.`,
    system: (file: string, cause: string) =>
      `${file} cannot be read or written (${cause}), so nothing was changed. Check it, its folder and their permissions.`,
    keyTaken: (file: string, key: string) =>
      `"${key}" in ${file} is not odd's, so nothing was changed. Rename or remove it and try again.`,
    fileTaken: (file: string) => `${file} is not odd's, so nothing was changed. Rename or remove it and try again.`,
  },
};

const es = {
  fault: (cause) => `odd no pudo atender este evento y no retiene el turno: ${cause}. Ejecuta \`odd doctor\`.`,
  badFields: (fields) =>
    `odd no entendió este evento (falta o es incorrecto: ${fields.join(', ')}) y no retiene el turno. Ejecuta \`odd doctor\`.`,
  unknownHost: (name) => `odd no tiene un hook para "${name}". Vuelve a ejecutar \`odd init\`.`,
  gone: (list) =>
    `odd ya no está instalado, así que no actúa. Vuelve a instalarlo o, para no ver más este aviso, borra ${list}`,
  switchedOff: (variable) => ({
    problem: `${variable} impide que el agente cargue odd`,
    cure: `Quita la variable ${variable}.`,
  }),
  subfolder: (root, host) => ({
    problem: 'abierto en esta subcarpeta, el agente no carga los archivos del equipo',
    cure: `Ábrelo en ${root}, o ejecuta \`odd init ${host}\`, que sirve desde cualquier carpeta.`,
  }),
  unknownCaller:
    'odd no sabe qué sesión hizo esta llamada, porque sus hooks no se ejecutaron. No se cambió nada. Pide al usuario que ejecute `odd doctor`.',

  installed: {
    project: (host) => `${host}: odd queda configurado para este proyecto.`,
    global: (host) => `${host}: odd queda configurado para todos tus proyectos.`,
    shared: (host) => `${host}: odd queda configurado para el equipo de este proyecto.`,
  },
  alreadyInstalled: (host) => `${host}: odd ya estaba configurado; no cambió nada.`,
  removed: (host) => `${host}: se quitó la configuración de odd.`,
  nothingToRemove: (host) => `${host}: no hay nada que quitar.`,
  failed: (host, cause) => `${host}: ${cause}`,
  verbs: { created: 'creado    ', changed: 'modificado', deleted: 'eliminado ' },
  noneInstalled: (names) => `no hay ningún agente en tu PATH. Instala uno, o indica cuál: odd init ${names.join('|')}`,
  notOnPath: (program) => `\`${program}\` no está en tu PATH. La configuración se aplicará cuando lo instales.`,
  tracked: (file) =>
    `${file} está versionado en git y este cambio es solo tuyo: no lo incluyas en un commit. Para un equipo, usa \`odd init --shared\`.`,
  commit: 'Incluye estos archivos en un commit. Quien no tenga odd no notará nada.',
  ignored: (file) => `Git ignora ${file}, y el equipo también lo necesita. Añádelo con \`git add --force\`.`,
  noTeamCopy: 'Estos archivos usan la copia de odd del proyecto, o la del PATH, y no tienes ninguna de las dos.',
  notInHome: '--shared escribe en un proyecto, y esta es tu carpeta personal. Ejecútalo en la carpeta del proyecto.',
  stillSetUp: {
    project: (command) => `Sigue configurado para este proyecto: ${command}`,
    global: (command) => `Sigue configurado para todos tus proyectos: ${command}`,
    shared: (command) => `Sigue configurado para el equipo de este proyecto: ${command}`,
  },
  committed: (folder, command) =>
    `Un equipo tiene versionada su configuración en ${folder}, así que se conserva. Para quitarla, ejecuta allí: ${command}`,
  needsRemove: '--everywhere se usa con --remove. Para configurar odd en todos tus proyectos, usa --global.',
  audit: 'Para ver qué habría detectado odd en tus sesiones anteriores aquí, ejecuta `odd audit`.',
  otherLists: (tools, line) =>
    `Hay listas de tareas de ${tools.join(', ')}. Para que odd las siga, añade esto a loomcoding.toml:\n\n  [flows.odd]\n  ${line}`,
  unusable: {
    syntax: (file, line) =>
      `${file} tiene un error de sintaxis (línea ${line}), así que no se cambió nada. Corrígelo y vuelve a intentarlo.`,
    loose: (file, line) =>
      `${file} tiene un comentario o una coma final (línea ${line}), y el agente ignora un archivo así. No se cambió nada. Quítalo y vuelve a intentarlo.`,
    link: (file) =>
      `${file} está tras un enlace que vino con el repositorio y lleva fuera de él, así que no se cambió nada. Quita el enlace y vuelve a intentarlo.`,
    encoding: (file) => `${file} no está en UTF-8, así que no se cambió nada. Guárdalo en UTF-8 y vuelve a intentarlo.`,
    shape: (file, key) =>
      `"${key}" tiene un valor de tipo incorrecto en ${file}, así que no se cambió nada. Corrígelo y vuelve a intentarlo.`,
    inline: (file, key) =>
      `"${key}" está escrito en una sola línea en ${file} y odd no puede añadirle nada, así que no se cambió nada. Escribe cada entrada como [${key}.NOMBRE] y vuelve a intentarlo.`,
    system: (file, cause) =>
      `No se puede leer o escribir ${file} (${cause}), así que no se cambió nada. Revisa el archivo, su carpeta y sus permisos.`,
    keyTaken: (file, key) =>
      `"${key}" en ${file} no es de odd, así que no se cambió nada. Renómbralo o quítalo y vuelve a intentarlo.`,
    fileTaken: (file) => `${file} no es de odd, así que no se cambió nada. Renómbralo o quítalo y vuelve a intentarlo.`,
  },
} satisfies typeof en;

export const hostsWords = { en, es };
