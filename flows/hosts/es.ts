import type { en } from './en.ts';

export const es = {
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
