const en = {
  fault: (cause: string) =>
    `odd could not handle this event and is not holding the turn: ${cause}. Run \`odd doctor\`.`,
  badFields: (fields: string[]) =>
    `odd did not understand this event (missing or wrong: ${fields.join(', ')}) and is not holding the turn. Run \`odd doctor\`.`,
  unknownHost: (name: string) => `odd has no hook for "${name}". Run \`odd init\` again.`,
  missing: (host: string) =>
    `odd is no longer where it was installed, so it is off. Install it and run: odd init ${host} --global`,
  incomplete: (command: string) => ({
    problem: 'some of our hooks or commands, or our server, are not registered',
    cure: `Run \`${command}\`.`,
  }),
  unknownCaller:
    'odd cannot tell which session made this call, because its hooks did not run. Nothing was changed. Tell the user to run `odd doctor`.',

  installed: {
    project: (host: string) => `${host}: odd is set up for this project.`,
    global: (host: string) => `${host}: odd is set up for all your projects.`,
  },
  alreadyInstalled: (host: string) => `${host}: odd was already set up; nothing changed.`,
  removed: (host: string) => `${host}: odd is removed.`,
  nothingToRemove: (host: string) => `${host}: nothing to remove.`,
  failed: (host: string, cause: string) => `${host}: ${cause}`,
  verbs: { created: 'created', changed: 'changed', deleted: 'deleted' },
  noneInstalled: (names: string[]) =>
    `found no coding agent on your PATH. Install one, or name it: odd init ${names.join('|')}`,
  notOnPath: (program: string) => `\`${program}\` is not on your PATH. The setup will apply once it is installed.`,
  tracked: (file: string) => `Git tracks ${file}, and it now names paths on this machine. Do not commit that change.`,
  shared: (file: string) =>
    `Git tracks ${file}, and it now names paths on this machine. If you commit that, teammates who have odd on their PATH get it too.`,
  stillSetUp: {
    project: (host: string) => `It is still set up for this project: odd init ${host} --remove`,
    global: (host: string) => `It is still set up for all your projects: odd init ${host} --global --remove`,
  },
  otherLists: (tools: string[], line: string) =>
    `Found task lists from ${tools.join(', ')}. For odd to follow them, add this to loomcoding.toml:\n\n  [flows.odd]\n  ${line}`,
  unusable: {
    syntax: (file: string, line: number) =>
      `${file} does not parse (line ${line}), so nothing was changed. Mend it and try again.`,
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
  unknownHost: (name) => `odd no tiene un hook para «${name}». Vuelve a ejecutar \`odd init\`.`,
  missing: (host) =>
    `odd ya no está donde se instaló, así que no actúa. Instálalo y ejecuta: odd init ${host} --global`,
  incomplete: (command) => ({
    problem: 'falta registrar algún hook o comando de odd, o su servidor',
    cure: `Ejecuta \`${command}\`.`,
  }),
  unknownCaller:
    'odd no sabe qué sesión hizo esta llamada, porque sus hooks no se ejecutaron. No se cambió nada. Pide al usuario que ejecute `odd doctor`.',

  installed: {
    project: (host) => `${host}: odd queda instalado en este proyecto.`,
    global: (host) => `${host}: odd queda instalado en todos tus proyectos.`,
  },
  alreadyInstalled: (host) => `${host}: odd ya estaba instalado; no cambió nada.`,
  removed: (host) => `${host}: odd queda desinstalado.`,
  nothingToRemove: (host) => `${host}: no hay nada que quitar.`,
  failed: (host, cause) => `${host}: ${cause}`,
  verbs: { created: 'creado    ', changed: 'modificado', deleted: 'eliminado ' },
  noneInstalled: (names) => `no hay ningún agente en tu PATH. Instala uno, o indica cuál: odd init ${names.join('|')}`,
  notOnPath: (program) => `\`${program}\` no está en tu PATH. La configuración se aplicará cuando lo instales.`,
  tracked: (file) =>
    `${file} está versionado en git y ahora contiene rutas de esta máquina. No incluyas ese cambio en un commit.`,
  shared: (file) =>
    `${file} está versionado en git y ahora contiene rutas de esta máquina. Si lo incluyes en un commit, también lo usará quien tenga odd en su PATH.`,
  stillSetUp: {
    project: (host) => `Sigue instalado en este proyecto: odd init ${host} --remove`,
    global: (host) => `Sigue instalado en todos tus proyectos: odd init ${host} --global --remove`,
  },
  otherLists: (tools, line) =>
    `Hay listas de tareas de ${tools.join(', ')}. Para que odd las siga, añade esto a loomcoding.toml:\n\n  [flows.odd]\n  ${line}`,
  unusable: {
    syntax: (file, line) =>
      `${file} tiene un error de sintaxis (línea ${line}), así que no se cambió nada. Corrígelo y vuelve a intentarlo.`,
    encoding: (file) => `${file} no está en UTF-8, así que no se cambió nada. Guárdalo en UTF-8 y vuelve a intentarlo.`,
    shape: (file, key) =>
      `«${key}» tiene un valor de tipo incorrecto en ${file}, así que no se cambió nada. Corrígelo y vuelve a intentarlo.`,
    inline: (file, key) =>
      `«${key}» está escrito en una sola línea en ${file} y odd no puede añadirle nada, así que no se cambió nada. Escribe cada entrada como [${key}.NOMBRE] y vuelve a intentarlo.`,
    system: (file, cause) =>
      `No se puede leer o escribir ${file} (${cause}), así que no se cambió nada. Revisa el archivo, su carpeta y sus permisos.`,
    keyTaken: (file, key) =>
      `«${key}» en ${file} no es de odd, así que no se cambió nada. Renómbralo o quítalo y vuelve a intentarlo.`,
    fileTaken: (file) => `${file} no es de odd, así que no se cambió nada. Renómbralo o quítalo y vuelve a intentarlo.`,
  },
} satisfies typeof en;

export const hostsWords = { en, es };
