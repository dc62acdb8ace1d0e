// This works on text rather than on a tree: a line that is cut short, or that is not bash, keeps its secrets too.

const HIDDEN = '***';
const MAX_QUOTE_DEPTH = 4;

const QUOTED = /"(?:\\.|[^"\\])*"?|'[^']*'?/;
const EXPANSION = /(?:\$|(?<==))\((?:\([^()]*\)|[^)])*\)?|\$\{[^}]*\}?|`[^`]*`?/;
const TOKEN = new RegExp(`(?:${QUOTED.source}|${EXPANSION.source}|\\\\.|[^ \\t;&|()<>])+|[;&|(]`, 'gs');
const NESTED_TEXT = new RegExp(`${QUOTED.source}|\`[^\`]*\`?|\\$\\(.*`, 'gs');

const SECRET_NAME =
  /(token|secret|passw(or)?d|passphrase|credentials?|authorization|bearer|cookie|(api|access|secret|private)key|(^|[-_.])(key|pass|pwd|pw|auth|otp|sig|signature))$/i;
const ATTACHED_CREDENTIAL = /^(?:-u(?=[^:=]+:)|--(?:proxy-)?user=(?=.*:)|(?:-e|--env=|--build-arg=)[A-Z_]\w*=)/;
/** Words after which `name=value` sets a variable. */
const BEFORE_ASSIGNMENT =
  /^([;&|({!]|export|env|cross-env|declare|typeset|local|readonly|set|sudo|time|if|then|else|do|-e|--env|--build-arg)$/;
/** Programs with a one-letter option for a password. */
const PASSWORD_OPTIONS: [program: RegExp, option: string][] = [
  [/\b(mysql\w*|mariadb|mongo\w*|sshpass|login)\b/, '-p'],
  [/\bredis-cli\b/, '-a'],
  [/\bsqlcmd\b/, '-P'],
  [/\bcurl\b/, '-b'],
];

/** Secrets that show by their own shape. What comes before the secret is the first group. */
const SECRET_SHAPES = [
  /(:\/\/)(?:[^\s/]*|[^\s/:]*:(?!\d+\/)\S*?)(?=@)/g,
  /(^|[\s"'=])[\w.-]+:[^\s/@]+(?=@tcp\()/g,
  /((?:authorization|cookie|apikey|\w[-_](?:key|token|secret))\s*:\s*)[^"']+/gi,
  /(\bbearer\s+)[\w.~+/=-]{8,}/gi,
  /(\$env:\w+\s*=\s*)(?:"[^"]*"?|'[^']*'?|[^\s;]+)/gi,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|npm_(?![a-z]+_)|AKIA|AIza|eyJ)[\w.-]{16,}/g,
];

/** The text with the values of variable assignments and credentials hidden. */
export function hideSecrets(text: string): string {
  return SECRET_SHAPES.reduce((each, shape) => each.replace(shape, `$1${HIDDEN}`), hideInWords(text, 0));
}

function hideInWords(text: string, depth: number): string {
  let previous = '';
  let assigning = depth === 0 || text.includes(' ');
  let passwordOption: string | undefined;
  return text.replace(TOKEN, (word) => {
    const name = /^["']?([A-Za-z_]\w*)(?:\[[^\]]*\])?\+?=(?!=)/.exec(word);
    const isAssignment = name && (assigning || !/[a-z]/.test(name[1] ?? ''));
    let shown: string;
    if (previous === passwordOption || isCredential(previous, word)) shown = HIDDEN;
    else if (isAssignment) shown = name[0] + HIDDEN + (/^["']/.exec(word)?.[0] ?? '');
    else if (passwordOption && word.startsWith(passwordOption) && word.length > 2) shown = passwordOption + HIDDEN;
    else shown = hideInWord(word, depth);

    assigning =
      BEFORE_ASSIGNMENT.test(word) ||
      (assigning && (name !== null || word.startsWith('-') || previous.startsWith('-')));
    if (/^[;&|]$/.test(word)) passwordOption = undefined;
    else passwordOption ??= PASSWORD_OPTIONS.find(([program]) => program.test(word))?.[1];
    previous = word.replace(/^(["'])(-[\w.-]+)\1$/, '$2');
    return shown;
  });
}

function isCredential(option: string, word: string): boolean {
  if (/^(-[a-zA-Z]*[uU]|--(proxy-)?user)$/.test(option)) return /^[^:]*:[^:]/.test(word) && !/^\d+:\d+$/.test(word);
  const isOption = /^--?(?!no-|skip-)\w[\w.-]*$/.test(option) || /_(authToken|secret_access_key)$/.test(option);
  return isOption && SECRET_NAME.test(option) && !/^(--|[;&|])/.test(word);
}

function hideInWord(word: string, depth: number): string {
  const option = ATTACHED_CREDENTIAL.exec(word)?.[0];
  if (option) return option + HIDDEN;
  const [, quote = '', setting = ''] = /^(["']?)([^\s"'`=]*)=/.exec(word) ?? [];
  if (SECRET_NAME.test(setting)) return `${quote}${setting}=${HIDDEN}${quote}`;
  if (depth >= MAX_QUOTE_DEPTH) return HIDDEN;
  return hidePairs(word).replace(NESTED_TEXT, (nested) => hideInNested(nested, depth + 1));
}

/** What is quoted or substituted may itself be a command line. */
function hideInNested(nested: string, depth: number): string {
  const open = nested.startsWith('$(') ? '$(' : nested.charAt(0);
  const close = nested.length > 1 && nested.endsWith(open) ? open : '';
  const raw = nested.slice(open.length, nested.length - close.length);
  const text = open === '"' ? raw.replace(/\\(["\\])/g, '$1') : raw;
  const hidden = hideInWords(text, depth);
  return hidden === text ? nested : open + hidden + close;
}

/** Query strings, connection strings and JSON. */
function hidePairs(word: string): string {
  return word
    .replace(/(?<![\w.-])([\w.-]+)(\\?["']\s*:\s*\\?["'])[^"'\\]*/g, (all, name, between) =>
      SECRET_NAME.test(name) ? name + between + HIDDEN : all,
    )
    .replace(/(?<=[?&;=,])([\w.-]+)=(?!["'\\])[^\s"'&;,]*/g, (all, name) =>
      SECRET_NAME.test(name) ? `${name}=${HIDDEN}` : all,
    );
}
