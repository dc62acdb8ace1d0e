const en = {
  file: {
    notFile: 'This is not a regular file. Remove it, or put a TOML file in its place.',
    tooLarge: (kib: number) => `The file is larger than ${kib} KiB. Shorten it.`,
    notUtf8: 'The file is not in UTF-8. Save it as UTF-8.',
    unreadable: (cause: string) => `The file cannot be read (${cause}). Check its permissions.`,
  },
  toml: {
    duplicate: 'This key or table is defined twice. Keep only one.',
    invisible:
      'This line has an invisible character, such as a no-break space or a lone carriage return. Type it again.',
    noValue: 'This key has no value. Give it one, or remove the line.',
    bareValue:
      'This line is not valid TOML. Write true and false in lower case, numbers in plain digits and text in straight quotes.',
    syntax:
      'This line is not valid TOML. Write key = value or [table], close every quote and bracket, and double each backslash.',
  },
  expected: {
    onOff: 'true or false',
    oneOf: (choices: string) => `one of ${choices}`,
    count: 'a whole number, 1 or more',
    duration: 'a number greater than 0',
    ceiling: 'a whole number, or 0 for no ceiling',
    globs: 'a list of patterns, such as ["docs/**"]',
    command: 'a list with the program and its arguments, such as ["node", "script.js"]',
  },
  wrongValue: (key: string, expected: string) => `${key} cannot take this value. Set it to ${expected}.`,
  notTable: (key: string) => `${key} must be a table. Write [${key}] on a line of its own, with its keys under it.`,
  misspelt: (written: string, meant: string) => `${written} is not a setting and is ignored. Did you mean ${meant}?`,
  unknownKey: (written: string) =>
    `${written} is not a setting and is ignored. Remove it, or look up its name in loomcoding.toml.example.`,
  programIgnored: (key: string, userFile: string) =>
    `${key} is ignored, because a project's file may not name a program. If you trust it, move it to ${userFile}.`,
};

const es = {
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

export type SettingsWords = typeof en;
export const settingsWords = { en, es };
