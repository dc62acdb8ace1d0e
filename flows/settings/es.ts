import type { en } from './en.ts';

export const es = {
  file: {
    notFile: 'No es un archivo normal. Elimínalo o pon un archivo TOML en su lugar.',
    tooLarge: (kib) => `El archivo ocupa más de ${kib} KiB. Acórtalo.`,
    notUtf8: 'El archivo no está en UTF-8. Guárdalo como UTF-8.',
    unreadable: (cause) => `No se puede leer el archivo (${cause}). Revisa sus permisos.`,
  },
  toml: {
    duplicate: 'Esta clave o tabla está definida dos veces. Deja solo una.',
    invisible:
      'Esta línea tiene un carácter invisible, como un espacio duro o un retorno de carro suelto. Vuelve a escribirla.',
    noValue: 'Esta clave no tiene valor. Dale uno o elimina la línea.',
    bareValue:
      'Esta línea no es TOML válido. Escribe true y false en minúsculas, los números solo con cifras y el texto entre comillas rectas.',
    syntax:
      'Esta línea no es TOML válido. Escribe clave = valor o [tabla], cierra las comillas y los corchetes, y duplica cada barra invertida.',
  },
  expected: {
    onOff: 'true o false',
    oneOf: (choices) => `uno de estos: ${choices}`,
    count: 'un número entero, de 1 en adelante',
    duration: 'un número mayor que 0',
    ceiling: 'un número entero, o 0 para no poner límite',
    globs: 'una lista de patrones, como ["docs/**"]',
    command: 'una lista con el programa y sus argumentos, como ["node", "script.js"]',
  },
  wrongValue: (key, expected) => `${key} no admite este valor. Usa ${expected}.`,
  notTable: (key) => `${key} debe ser una tabla. Escribe [${key}] en una línea aparte, con sus claves debajo.`,
  misspelt: (written, meant) => `${written} no es un ajuste y se ignora. ¿Querías decir ${meant}?`,
  unknownKey: (written) =>
    `${written} no es un ajuste y se ignora. Elimínalo o busca su nombre en loomcoding.toml.example.`,
  programIgnored: (key, userFile) =>
    `${key} se ignora, porque el archivo de un proyecto no puede nombrar un programa. Si confías en él, muévelo a ${userFile}.`,
} satisfies typeof en;
