// A PowerShell or cmd line, put into bash that runs the same programs in the same way. It is only read, never run.

import { quoted } from './arguments.ts';

const MAX_DEPTH = 16;
const MAX_TOKENS = 1000;

const STRING = /@'\r?\n.*?(?:\n'@|$)|@"\r?\n.*?(?:\n"@|$)|'(?:''|[^'])*'?|"(?:`.|""|[^"`])*"?/s;
const TOKEN = new RegExp(
  `#[^\\n]*|\`\\r?\\n|[\\d*]?>>?(?:&\\d)?|&&|\\|\\||[$@]?[({]|[;|&\\n)}]|(?:${STRING.source}|\`.|[^\\s;|&(){}>'"])+`,
  'gs',
);

/** Cmdlets, their aliases and cmd's commands, by the program that does the same. */
const EQUIVALENTS = new Map(
  Object.entries({
    cd: 'set-location sl chdir',
    pushd: 'push-location',
    popd: 'pop-location',
    pwd: 'get-location gl',
    echo: 'write-output write-host write write-warning',
    sleep: 'start-sleep',
    cat: 'get-content gc type out-string out-host oh out-default',
    ls: 'get-childitem gci dir get-item gi get-itemproperty resolve-path get-filehash split-path join-path',
    sort: 'findstr sort-object where-object where ? group-object format-table ft format-list fl convertfrom-json convertto-json',
    wc: 'measure-object measure',
    which: 'get-command gcm',
    ps: 'get-process gps get-date get-nettcpconnection',
    test: 'test-path',
    tee: 'tee-object',
    'tee >/dev/null': 'set-content add-content ac new-item ni',
    'cat >/dev/null': 'out-null',
    rm: 'remove-item ri del erase rd',
    mv: 'move-item mi move rename-item ren',
    kill: 'stop-process taskkill',
    cp: 'copy-item cpi copy',
  }).flatMap(([program, names]) => names.split(' ').map((name) => [name, program] as const)),
);

/** A word or an operator, or what stands between a pair of brackets. */
type Token = string | { open: string; tokens: Token[] };

export function asBash(line: string, shell: string): string {
  const words = line.match(TOKEN) ?? [];
  const tokens = words.length <= MAX_TOKENS ? nest(words) : undefined;
  // What we cannot translate becomes a line that does not parse.
  if (!tokens) return '(';
  return statements(shell === 'cmd' ? tokens.map(fromCmd).filter((token) => token !== '/d') : tokens);
}

/** Simple bash commands as one line that stops at the first failure. Windows PowerShell has no `&&`. */
export function asPowerShell(commands: string[]): string {
  const translated = commands.map((command) => {
    const [, name, value = ''] = /^export (\w+)=(.*)$/s.exec(command) ?? [];
    if (name) return `$env:${name}=${/^["']/.test(value) ? value : `'${value}'`}`;
    return command.startsWith("'") ? `& ${command}` : command;
  });
  return translated.join('; if (-not $?) { exit 1 }; ');
}

function fromCmd(token: Token): Token {
  if (token === '&') return ';';
  return typeof token === 'string' && token.toLowerCase() === 'nul' ? '$null' : token;
}

function nest(words: string[]): Token[] | undefined {
  const levels: Token[][] = [[]];
  for (const word of words) {
    const tokens: Token[] = [];
    if (/^(#|`\r?\n)/.test(word)) continue;
    if (/^[)}]$/.test(word)) levels.pop();
    else if (!/^[$@]?[({]$/.test(word)) levels.at(-1)?.push(word);
    else {
      levels.at(-1)?.push({ open: word.slice(-1), tokens });
      levels.push(tokens);
    }
    if (levels.length === 0 || levels.length > MAX_DEPTH) return undefined;
  }
  return levels.length === 1 ? levels[0] : undefined;
}

function statements(tokens: Token[]): string {
  const parts: string[] = [];
  let command: Token[] = [];
  for (const token of [...tokens, ';']) {
    if (typeof token !== 'string' || !/^([;|\n]|&&|\|\|)$/.test(token)) command.push(token);
    else if (command.length > 0) {
      parts.push(statement(command), token === '\n' ? ';' : token);
      command = [];
    }
  }
  return parts.slice(0, -1).join(' ');
}

function statement(tokens: Token[]): string {
  const [first, second] = tokens;
  if (first === '&') return statement(tokens.slice(1));
  if (first === undefined) return ':';
  if (typeof first !== 'string') {
    const callsMethod = tokens.slice(1).some((token) => typeof token !== 'string');
    return callsMethod ? `method ${tokens.map(argument).join(' ')}` : `( ${body(first)} )`;
  }
  if (/^if$/i.test(first)) return branch(tokens);
  if (/^(foreach|for|while|do|switch|try|catch|finally|else|elseif|function|foreach-object|%)$/i.test(first)) {
    const blocks = tokens.filter((token) => typeof token !== 'string' && token.open === '{');
    return `while read; do ${blocks.map(body).join('; ') || ':'}; done`;
  }
  const [, variable, attached] = /^\$((?:env:)?\w+)(?:=(.*)|$)/is.exec(first) ?? [];
  if (variable && (attached !== undefined || (typeof second === 'string' && second.startsWith('=')))) {
    const [start, rest] =
      attached === undefined ? [String(second).slice(1), tokens.slice(2)] : [attached, tokens.slice(1)];
    return assignment(variable, start ? [start, ...rest] : rest);
  }
  const args = tokens.slice(1).map(argument);
  // A value on its own is printed.
  if (/^\$|^["']/.test(first) && args.length === 0) return `echo ${argument(first)}`;
  return cmdlet(first.toLowerCase(), args) ?? [argument(first), ...args].join(' ');
}

function body(token: Token | undefined): string {
  return (typeof token === 'object' && statements(token.tokens)) || ':';
}

function branch([, condition, then, keyword, ...rest]: Token[]): string {
  const words = typeof condition === 'object' ? condition.tokens : [];
  const text = words
    .filter((word) => typeof word === 'string')
    .join(' ')
    .toLowerCase();
  const onStatus = /^\$lastexitcode (-eq|-ne|-gt) 0$/.exec(text)?.[1] ?? (text === '$?' ? '-eq' : undefined);
  const onFailure = /^((-not |! ?)\$\?|\$lastexitcode)$/.test(text) ? '-ne' : undefined;
  const test =
    (onStatus ?? onFailure)
      ? `[ $? ${onStatus ?? onFailure} 0 ]`
      : body({ open: '(', tokens: words.filter((word) => word !== '-not' && word !== '!') });
  const otherwise = /^elseif$/i.test(String(keyword)) ? branch(['if', ...rest]) : body(rest[0]);
  return `if ${test}; then ${body(then)}; else ${otherwise}; fi`;
}

function assignment(variable: string, value: Token[]): string {
  const [first = "''"] = value;
  const isPlain = value.length <= 1 && typeof first === 'string' && /^['"$\d@]/.test(first);
  const text = isPlain ? argument(first) : `$( ${statement(value)} )`;
  return /^env:/i.test(variable) ? `export ${variable.slice(4)}=${text}` : `${variable}=${text}`;
}

function cmdlet(name: string, args: string[]): string | undefined {
  const option = (pattern: RegExp) => {
    const at = args.findIndex((word) => pattern.test(word));
    return at < 0 ? undefined : args[at + 1];
  };
  if (name === 'select-string' || name === 'sls') {
    const words = args.filter((word) => !/^-pattern$/i.test(word));
    // Any other option changes which lines it keeps.
    const isPlain = !words.some((word) => word.startsWith('-'));
    return `${isPlain ? 'grep -iE' : 'cut'} ${words.filter((word) => !word.startsWith('-')).join(' ')}`;
  }
  const isSelect = /^select(-object)?$/.test(name);
  const program = isSelect ? 'cut' : EQUIVALENTS.get(name);
  if (name === 'out-file') return `cat > ${option(/^-(file)?path$/i) ?? args.find((word) => !word.startsWith('-'))}`;
  if (program === 'cut' || program === 'cat') {
    const [last, first] = [option(/^-(last|tail)$/i), option(/^-(first|head|totalcount)$/i)];
    const files = args.filter((word) => !/^-|^\d+$/.test(word)).join(' ');
    if (args.some((word) => /^-wait$/i.test(word))) return `tail -f ${files}`;
    if ((last ?? first) && !(isSelect && args.length > 2))
      return `${last ? 'tail' : 'head'} -n ${last ?? first} ${files}`;
  }
  // Their options mean other things to the programs that stand in for them.
  return program && [program, ...args.filter((word) => !/^-[a-z]/i.test(word))].join(' ');
}

function argument(token: Token): string {
  if (typeof token !== 'string') return onlyCompares(token.tokens) ? 'value' : `"$( ${body(token)} )"`;
  if (/^[\d*]?>/.test(token)) return token === '*>&1' ? '2>&1' : token.replace('*', '&');
  if (/^\$null$/i.test(token)) return '/dev/null';
  if (token === '&') return token;
  const pieces = token.match(new RegExp(`${STRING.source}|(?:\`.|[^'"@])+|@`, 'gs')) ?? [];
  return pieces.map(piece).join('');
}

/** As `{ $_.Name -like '*.ts' }` and `@{ Accept = 'text/html' }` do, which run nothing. */
function onlyCompares(tokens: Token[]): boolean {
  const isFlat = tokens.every((token) => typeof token === 'string' && token !== '|');
  return isFlat && (String(tokens[0]).startsWith('$') || tokens[1] === '=');
}

function piece(text: string): string {
  if (/^@['"]/.test(text)) return quoted(text.slice(2, -2).trim());
  if (text.startsWith("'")) return quoted(slashed(text.slice(1, -1).replaceAll("''", "'")));
  const isString = text.startsWith('"');
  const value = slashed(isString ? text.slice(1, -1).replaceAll('""', '"') : text.replaceAll('\\', '/'))
    .replace(/`(.)/gs, '$1')
    .replace(/\$lastexitcode\b/gi, '$$?')
    .replace(/\$env:userprofile\b/gi, '$$HOME')
    .replace(/\$env:/gi, '$$');
  if (value.includes('$')) return `"${value.replace(/["\\`]|\$(?=[({])/g, '\\$&')}"`;
  return !isString && /^[\w*?~@%+=:,./-]+$/.test(value) ? value : quoted(value);
}

/** Windows takes either slash in a path, and the rest of odd reads only one. */
function slashed(text: string): string {
  return /^([a-z]:|\.{1,2}|~)\\/i.test(text) ? text.replaceAll('\\', '/') : text;
}
