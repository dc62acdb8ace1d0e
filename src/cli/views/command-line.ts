// A command for the user to paste. Pasted, it gives exactly these arguments, and showing it sends a terminal no code.

const PLAIN = /^[\w./:-][\w./@:-]*$/;
const UNSEEN = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

/** For a POSIX shell or, on Windows, for PowerShell. */
export function lineToPaste(argv: string[], platform = process.platform): string {
  return argv.map(platform === 'win32' ? forPowerShell : forPosix).join(' ');
}

/** The same, to be run in this folder. Windows PowerShell has no `&&`. */
export function commandLineIn(folder: string, argv: string[], platform = process.platform): string {
  const command = lineToPaste(argv, platform);
  if (platform !== 'win32') return `cd ${forPosix(folder)} && ${command}`;
  return `cd -LiteralPath ${forPowerShell(folder)}; if ($?) { ${command} }`;
}

function forPosix(word: string): string {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  if (!UNSEEN.test(word)) return PLAIN.test(word) ? word : quoted(word);
  // Not every `sh` has $'…'. A substitution drops its last line breaks, so those are written as they are.
  const body = word.replace(/\n+$/, '');
  const octal = (char: string) =>
    [...Buffer.from(char)].map((byte) => `\\0${byte.toString(8).padStart(3, '0')}`).join('');
  const escaped = body.replaceAll('\\', '\\\\').replace(new RegExp(UNSEEN, 'gu'), octal);
  return `"$(printf %b ${quoted(escaped)})"${body === word ? '' : quoted(word.slice(body.length))}`;
}

/** It takes a bare `--` for itself, splits `-a.b`, and reads curly quotes as quotes. */
function forPowerShell(word: string): string {
  if (/^(--?[a-z][\w-]*|[a-z][\w./-]*)$/i.test(word)) return word;
  const escaped = word.replace(/[`$"“”„]/g, '`$&');
  if (!UNSEEN.test(word)) return `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
  return `"${escaped.replace(new RegExp(UNSEEN, 'gu'), (char) => `$([char]${char.charCodeAt(0)})`)}"`;
}
