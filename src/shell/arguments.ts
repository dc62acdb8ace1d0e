/** A set, written as words with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/).filter(Boolean));
}

/** The arguments from the first that is no option. `valued` lists the options whose value is the next word. */
export function afterOptions(args: readonly string[], valued = ''): string[] {
  const takesValue = valued.match(/\S+/g);
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (takesValue?.includes(word)) at++;
    else if (!/^[-+]/.test(word)) return args.slice(at);
  }
  return [];
}

/** The arguments that are neither options nor their values. */
export function operands(args: readonly string[], valued = ''): string[] {
  const takesValue = valued.match(/\S+/g);
  return args.filter((word, at) => !/^[-+]/.test(word) && !takesValue?.includes(args[at - 1] ?? ''));
}

/** `node_modules/.bin/Jest.cmd` and `jest@29` are both `jest`. */
export function programName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();
  return name
    .replace(/\.(exe|cmd|bat|ps1|phar)$|(?<=.)@[\w.^~-]{1,40}$/, '')
    .replace(/^(python|pypy)[\d.]*$|^py$/, 'python');
}

/** One word that bash reads back as this very text. */
export function quoted(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
