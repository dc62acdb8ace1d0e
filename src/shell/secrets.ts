// Finding credentials, in the words of a command and in any text. Every pattern here takes linear time.

import { wordSet } from './arguments.ts';

const HIDDEN = '***';

/** What stands in for a secret. */
export type Hide = (secret: string) => string;

export interface Hiding {
  hide: Hide;
  /** Whether the value of any `NAME=value` goes too, although its name suggests no secret. */
  hidesValue?: (value: string) => boolean;
}

const PLAINLY: Hiding = { hide: () => HIDDEN };

/** Tested on a name in lower case, with a dash between its words. */
const SECRET_NAME =
  /(token|secrets?|passw(or)?d|passphrase|passcode|credentials?|authorization|bearer|cookie|(api|access|secret|private|auth|license|master|account)key|(store|key|ssh|db)pass|contrase(ñ|n)a|(^|-)(key|keys|pass|passin|passout|pwd|pw|auth|creds?|otp|totp|pin|pat|jwt|sig|signature|salt|dsn|clave|session-?id|key-base|webhook(-url)?))(-(value|string|b64|base64|hex|prod|dev|test|\d+))?$/;
/** Names that end like a secret's, and are switches or plain settings. */
const PLAIN_NAME =
  /^(no|skip|use|with|without|disable|enable|ask|show|require|is|has|max|num)-|(^|-)(sort|cache|primary|foreign|partition|public|idempotency|translation)-keys?$|^(old)?pwd$/;
/** `--key-file`, `PASSWORD_MIN_LENGTH`: these are about a secret. Any other name with a strong word holds one. */
const ABOUT_SECRET =
  /-(file|path|dir|url|uri|endpoint|name|id|arn|type|stdin|env|var|fd|length|ttl|expiry|limit|count|header|prefix|mode|policy|store|helper|provider|manager|enabled|required|scanning|reset)s?$/;
const STRONG_WORD = /(^|-)(password|passwd|secret|api-?key|access-token|auth-token)-/;

/** Programs with a short option for a password. `attached` ones ask for it at the terminal if a space follows. */
const PASSWORD_OPTIONS: { program: RegExp; option: RegExp; attached?: true }[] = [
  { program: /^(mysql\w*|mariadb[\w-]*|7z[az]?|rar|unrar)$/, option: /^-p/, attached: true },
  { program: /^(mongo\w*|sshpass|twine|(docker|podman|nerdctl|registry|oras|az|acr|oc|cf) login)$/, option: /^-p/ },
  { program: /^(redis|valkey)-cli$/, option: /^-a/ },
  { program: /^(sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub|ipmitool)$/, option: /^-P/ },
  { program: /^(ldap\w+|add-generic-password)$/, option: /^-w/ },
  { program: /^ssh-keygen$/, option: /^-[NP]/ },
  { program: /^openssl$/, option: /^-[kK]$/ },
  { program: /^curl$/, option: /^(-b|--cookie$)/ },
  { program: /^secret$/, option: /^(-b|--body)$/ },
  { program: /^(secrets?|secretsmanager|put-parameter)$/, option: /^--value$/ },
];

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
  /(\b(?:identified by|(?:with|encrypted|set) password) \\?')[^'\\]+/gi,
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

export function namesSecret(name: string): boolean {
  const words = name
    .slice(-80)
    .replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\d]+/gu, '-')
    .replace(/^-+/, '')
    .toLowerCase();
  if (PLAIN_NAME.test(words) && name !== 'pwd' && name !== 'Pwd') return false;
  return SECRET_NAME.test(words) || (STRONG_WORD.test(words) && !ABOUT_SECRET.test(words));
}

/** Whether a value only says where to find another, as `$TOKEN`, `$(cat file)` and `<token>` do. */
export function isReference(value: string): boolean {
  return /^((bearer|basic|token) )?(\$(env:)?\w+|\$\{\w+(\[\w+\])?\}|\$\(.*\)|\$[?!@#$]?|`.*`|%\w+%|<[\w -]+>)$/is.test(
    value,
  );
}

/** Whether a value could be a secret: it is no reference, no switch, and not hidden already. */
export function mayBeSecret(value: string): boolean {
  return !(isReference(value) || /^(true|false|none|null|\d{1,2}|\.{3}|…|)$/i.test(value) || isHidden(value));
}

/** Takes the words of a command in turn, and says of each where a secret starts that runs to its end. */
export function secretFinder(): (word: string) => number | undefined {
  let [earlier, previous] = ['', ''];
  let passwordOptions: typeof PASSWORD_OPTIONS = [];
  return (word) => {
    const isValue =
      passwordOptions.some(({ option, attached }) => !attached && option.exec(previous)?.[0] === previous) ||
      isSecretValue(earlier, previous, word);
    const isAttached = word.length > 2 && passwordOptions.some(({ option }) => option.exec(word)?.[0].length === 2);
    const start = isValue ? 0 : isAttached ? 2 : startInWord(word, previous);
    const name = word.slice(word.lastIndexOf('/') + 1);
    const own = PASSWORD_OPTIONS.filter(({ program }) => program.test(name) || program.test(`${previous} ${name}`));
    // In `docker run --name mysql -p80:80` it is an option's value that names the program.
    if (!/^(--name|-[a-z])$/.test(previous)) passwordOptions = [...new Set([...passwordOptions, ...own])];
    [earlier, previous] = [previous, word];
    return start;
  };
}

function isSecretValue(earlier: string, previous: string, word: string): boolean {
  if (/^(-[a-zA-Z]*[uU]|-a|--(proxy-)?user)$/.test(previous))
    return /^[^:]*:[^:/]/.test(word) && !/^(\d+|\$.*):(\d+|\$.*)$/.test(word);
  if (/^(--|-[a-zA-Z]$)/.test(word)) return false;
  const isSetting = /^(set|setx|setenv|config|--global|--local)$/.test(earlier) && /^[\w./:@-]+$/.test(previous);
  if (isSetting) return /[\W_]|[a-z][A-Z]/.test(previous) || !/^[a-z]+$/.test(word) ? namesSecret(previous) : false;
  return (/^--?\w[\w.-]*$/.test(previous) || /_(authToken|secret_access_key)$/.test(previous)) && namesSecret(previous);
}

function startInWord(word: string, previous: string): number | undefined {
  const attached = /^(?:-u(?=[^:=]+:)|--(?:proxy-)?user=(?=.*:)|pass:(?=.))/.exec(word)?.[0];
  if (attached) return attached.length;
  const [header = '', field = ''] = /^(?:-H|--header=)?([\w-]+):\s*/.exec(word) ?? [];
  const isHeader = /^(-H|--header)/.test(previous) || /^(authorization|cookie)$|^[\w-]+-\w/i.test(field);
  if (isHeader && namesSecret(field)) return header.length;
  const [setting = '', name = ''] = /^((?:--?[\w-]+=)?[^\s=?&]+?)(?:\+|:)?=/.exec(word.slice(0, 300)) ?? [];
  if (namesSecret(name)) return setting.length;
  return /^--?[\w.-]+=/.test(word) && namesSecret(word.slice(0, word.indexOf('='))) ? word.indexOf('=') + 1 : undefined;
}

/** Hides the credentials in prose, or in shell text that we have no tree for. */
export function hideInText(text: string, hiding: Hiding): string {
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
  const [, gap, value = ''] = afterName(text, index + word.length, word);
  if (gap === undefined || /^keys?:?$/i.test(word) || !namesSecret(word.replace(/:$/, ''))) return undefined;
  const looksSecret =
    /^["']./.test(value) || (/^(?=.*[a-z])(?=.*\d)[^\s/`]{6,}$/i.test(value) && !/\.[a-z]{1,4}\b/.test(value));
  return looksSecret || (gap.includes('=') && /^(\$env:|[A-Z_]+$)/.test(word)) ? word.length + gap.length : undefined;
}

function afterName(text: string, end: number, word: string): (string | undefined)[] {
  const gap = word.endsWith(':') ? /^( +)(?=(\S+))/ : /^( += *| (?:is|es) )(?=([^\s=]\S*))/;
  return gap.exec(text.slice(end, end + 80)) ?? [];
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
