// Finding credentials, in any text: prose, or a command that we have no tree for. Every pattern here takes linear time.

import { wordSet } from './arguments.ts';
import { namesSecret, secretFinder } from './secret-words.ts';

const HIDDEN = '***';

export interface Hiding {
  /** What stands in for a secret. */
  hide: (secret: string) => string;
  /** Whether the value of any `NAME=value` goes too, although its name suggests no secret. */
  hidesValue?: (value: string) => boolean;
}

const PLAINLY: Hiding = { hide: () => HIDDEN };

/** Commands that take a secret on stdin. */
export const READS_SECRET =
  /--(?:password|token|secret|key)-stdin|--with-(?:api-key|token)|--passphrase-fd|\bsudo -\w*S|\b(?:ch)?passwd\b| login(?![\w.])|\bsecrets? (?:set|put|create|versions)\b|\benv add\b/;

/** Secrets that show by their own shape. What comes before the secret is the first group. */
const SHAPES = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)(?:[^-"']|-(?!----))+/g,
  /(:\/\/)(?!git@)(?:[^\s/"']{1,500}|[^\s/:"']{0,200}:(?!\d+\/)[^\s"']{0,300}?)(?=@)/g,
  /((?:^|[\s"'=])[\w.-]{1,100}:)[^\s/@]{1,200}(?=@tcp\()/g,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot)[\w/:-]{8,}/g,
  /(\bbearer )(?=[a-z-]{0,200}[\d_.~+/=])[\w.~+/=-]{8,}/gi,
  /(\bConvertTo-SecureString (?:-String )?["'])[^"']+/gi,
  /(-stdin <<< ?)[^\s`"']+/g,
  /(\b(?:identified by|(?:with|encrypted|set|login|(?:user|role) \S{1,64}) password) \\?')[^'\\]+/gi,
  /()(?<![\w.-])(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt)-|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|(?:npm|hf|gsk|sbp|r8)_(?![a-z]+_)|pypi-Ag|do[opr]_v1_|shp(?:at|ss)_|lin_api_|dckr_pat_|hvs\.|SG\.|ya29\.|GOCSPX-|AGE-SECRET-KEY-|A[KS]IA|AIza|eyJ|(?:sk|xai)-(?=[\w-]{0,60}[\dA-Z]))[\w.-]{16,}/g,
];
const ECHOED = /(\b(?:echo|printf) (?:-n |'%s' |"%s" )?)([^|;&\n]{1,500}?)(?= ?\|([^|;&\n]{1,200}))/g;

/** A name, what follows it and a value: in JSON, plain or escaped; a query or a connection string; a default. */
const PAIRS = [
  /(?<![\w.-])(?!keys?")([\w.-]+)("\s{0,8}:\s{0,8}")((?:\\.|[^"\\])+)/g,
  /(?<![\w.-])(?!keys?\b)([\w.-]+)((?:\\"|')\s{0,8}:\s{0,8}(?:\\"|'))([^"'\\]+)/g,
  /(?<=[?&;=,{(:#])([\w.-]+)(=)([^\s"'`&;,)}\\=][^\s"'`&;,)}\\]*)/g,
  /(?<![\w.-])(\w+)(="?\$\((?:echo|printf) (?:-n )?)([^\s)|]+)/g,
  /(?<=SetEnvironmentVariable\(["'])(\w+)(["'], ?["'])([^"']+)/gi,
  /(?<=\$\{)(\w+)(:?-|:=)([^\s"'`$}]+)/g,
];

/** In prose, these follow an option's name without being its value. */
const PROSE_WORDS = wordSet(`option options flag flags argument parameter switch is was are to in on as and or for
  with from the a an now that when if but instead y o e en de del para con que es al la el por`);

/** A word of a text. Quotes are passed over, since what they hold may be a command of its own. */
const WORD = /[^\s"'`;&|()<>,]+|[;&|\n]/g;
const VALUE =
  /\$?"(?:\\.|[^"\\])*"?|\$?'[^']*'?|\\"(?:[^\\]|\\[^"])*(?:\\")?|\([^)]*\)?|(?:\\[^"]|[^\s"'`;&|()<>\\])+/sy;

/** An agent's prose with its credentials hidden. */
export function hideCredentials(text: string): string {
  return hideInText(text, PLAINLY);
}

/** A program and its arguments, with their credentials hidden. */
export function hideInArguments(argv: readonly string[]): string[] {
  const secretStart = secretFinder();
  return argv.map((word) => {
    const start = secretStart(word);
    return start === undefined || !mayBeSecret(word.slice(start))
      ? hideCredentials(word)
      : word.slice(0, start) + HIDDEN;
  });
}

/** Whether this is what we put in place of a secret: stars, and in a stored line a mark of two digits. */
export function isHidden(text: string): boolean {
  return /^\*{3}([\da-f]{2})?$/.test(text);
}

export function withoutMarks(text: string): string {
  return text.replace(/(?<=\*{3})[\da-f]{2}(?!\w)/g, '');
}

/** Whether a value only says where to find another, as `$TOKEN`, `$(cat file)` and `<token>` do. */
export function namesVariable(value: string): boolean {
  const reference = /^(\$(env:)?\w+|\$\{\w+(\[\w+\])?\}|\$\(.*\)|\$[?!@#$]?|`.*`|%\w+%|<[\w -]+>)$/is;
  return reference.test(value.replace(/^(bearer|basic|token) /i, ''));
}

/** Whether a value could be a secret: it is no reference, no switch, and not hidden already. */
export function mayBeSecret(value: string): boolean {
  return !(namesVariable(value) || /^(true|false|none|null|\d{1,2}|\.{3}|…|)$/i.test(value) || isHidden(value));
}

export function hideInText(text: string, hiding: Hiding): string {
  // Most texts are one short name or a path, and a hook that starts cold pays for each pattern that it uses.
  if (!/[\s=:]|[\w.-]{19}|\.com\/|\/bot/.test(text)) return text;
  const hide = (secret: string) =>
    mayBeSecret(secret) && !/\*{3}([\da-f]{2})?$/.test(secret) ? hiding.hide(secret) : secret;
  let result = SHAPES.reduce(
    (each, shape) => each.replace(shape, (all, before) => before + hide(all.slice(before.length))),
    text,
  );
  result = result.replace(ECHOED, (all, echo, secret, reader) =>
    READS_SECRET.test(reader) ? echo + hide(bare(secret)) : all,
  );
  result = hideInWords(result, { ...hiding, hide });
  return PAIRS.reduce(
    (each, pair) =>
      each.replace(pair, (all, name, between, value) => (namesSecret(name) ? name + between + hide(value) : all)),
    result,
  );
}

function hideInWords(text: string, { hide, hidesValue }: Hiding): string {
  let secretStart = secretFinder();
  let shown = '';
  let done = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (index < done) continue;
    if (/^[;&|\n]$/.test(word)) {
      secretStart = secretFinder();
      continue;
    }
    // In `-p'secret'` the value is attached, although it is no part of the word.
    const attached = /^-\w["']/.test(text.slice(index, index + 3)) ? 'x' : '';
    const secret = secretStart(word + attached) ?? startAfterName(text, index, word);
    if (secret === 0 && PROSE_WORDS.has(word) && text[index - 1] === ' ') continue;
    const start = secret ?? (hidesValue && /^[A-Z_][A-Z\d_]*=/.exec(word)?.[0].length);
    if (start === undefined) continue;
    const [from, to] = valueSpan(text, index, word, start);
    const value = bare(text.slice(from, to));
    const hidden = secret !== undefined || hidesValue?.(value) ? hide(value) : value;
    if (hidden === value) continue;
    shown += text.slice(done, from) + hidden;
    done = to;
  }
  return shown + text.slice(done);
}

/** `password: hunter2` and `$env:TOKEN = "x"`, but not "the token: it expires". */
function startAfterName(text: string, index: number, word: string): number | undefined {
  const end = index + word.length;
  const pattern = word.endsWith(':') ? /^( +)(?=(\S+))/ : /^( += *| (?:is|es) )(?=([^\s=]\S*))/;
  const [, gap, value = ''] = pattern.exec(text.slice(end, end + 80)) ?? [];
  if (gap === undefined || /^keys?:?$/i.test(word) || !namesSecret(word.replace(/:$/, ''))) return undefined;
  const looksSecret =
    /^["']./.test(value) || (/^(?=.*[a-z])(?=.*\d)[^\s/`]{6,}$/i.test(value) && !/\.[a-z]{1,4}\b/.test(value));
  return looksSecret || (gap.includes('=') && /^(\$env:|[A-Z_]+$)/.test(word)) ? word.length + gap.length : undefined;
}

/** Where a value starts and ends. One that opens a quotation, or whose name does, runs to its end. */
function valueSpan(text: string, index: number, word: string, start: number): [from: number, to: number] {
  const isHeader = word.endsWith(':') && start === word.length;
  const from = index + start + (isHeader && text[index + start] === ' ' ? 1 : 0);
  const opening = text[index - 1] ?? '';
  const isQuoted = /["']/.test(opening) && !/\w/.test(text[index - 2] ?? '');
  let pattern = VALUE;
  if (isQuoted && !/["']/.test(text[from] ?? '')) pattern = opening === '"' ? /(?:\\[^"]|[^"\\\n])*/y : /[^'\n]*/y;
  else if (isHeader) pattern = /(?:(?:bearer|basic|token) [^\s"'`]+|(?=[^\s"'`]{0,99}[\d=_])[^\s"'`]+)?/iy;
  pattern.lastIndex = from;
  const value = pattern.exec(text)?.[0] ?? '';
  return [from, from + value.length];
}

function bare(value: string): string {
  return /^\\?["']/.test(value) ? value.replace(/^\\?["']|\\?["']$/g, '') : value;
}
