export const en = {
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
