// What a program does, short of checking: nothing, a look, or work that may change files.

import { operands, wordSet } from './arguments.ts';
import { isChecking, onlyAsksChecker } from './checking.ts';
import { gitEffect } from './git.ts';
import { type Invocation, invoke, isWrappedTooDeeply } from './invocation.ts';

const IDLE = wordSet(`echo printf true : sleep wait pwd cd pushd popd set export unset declare local readonly
  source . exit`);
/** These choose a toolchain for the rest of the line, as `source` would. */
const ACTIVATES = /^((nvm|fnm|rvm|sdk) use|(conda|mamba|micromamba|pyenv) (activate|shell)|activate .*)$/;

const READERS = wordSet(`cat bat tac nl head tail less more grep egrep fgrep rg ag ack ls eza tree find fd sed awk wc
  stat file du diff cmp comm cut tr sort uniq column paste fold rev jq yq od xxd hexdump strings zcat zgrep which
  realpath readlink basename dirname md5sum sha1sum sha256sum shasum cksum`);

const LOOKUPS = wordSet(`test [ [[ command type whereis where date nproc getconf sysctl uname id whoami hostname
  mktemp seq pkg-config env printenv ps pgrep lsof ss netstat df free uptime jobs man read cloc tokei`);
const ASKS_VERSION = /^(--version|-version|-v|-V|--help)$/;
const LOOKUP_COMMANDS = [
  /^(npm|pnpm|yarn|bun) (ls|list|view|info|why|outdated|root|prefix|config get|pkg get|pm ls)\b/,
  /^((uv )?pip3?|poetry|gem|bundle|brew|conda) (list|show|freeze|info)\b/,
  /^(go (list|env|doc|version)|cargo (tree|metadata))\b/,
  /^(docker|podman|docker-compose) (ps|images|logs|inspect|info|version|\w+ ls)\b/,
  /^kubectl (get|describe|logs)\b/,
  /^(kubectl|helm|terraform|tofu|gh|zig|hugo) version\b/,
  /^gh (search|\w+ (view|list|diff|status|checks))\b/,
];

/** The arguments that make a reader write, or run another program. */
const WRITING_ARGUMENTS = new Map([
  ['sed', /^(-[a-zA-Z]*i|--in-place)|(^|[;/\d$])w\s+\S/],
  ['awk', /^(-i|--inplace)|\bsystem\s*\(|[>|]\s*"/],
  ['find', /^-(delete|fprint|fprint0|fprintf|fls)$/],
  ['fd', /^(-[a-zA-Z]*[xX]$|--exec)/],
  ['sort', /^(-[a-zA-Z]*o|--output)/],
  ['tree', /^-o$/],
  ['xxd', /^-r/],
  ['yq', /^(-[a-zA-Z]*i|--in-?place)/],
]);

/** These do something, but not to what any file holds. */
const KEEP_CONTENT = wordSet('touch mkdir chmod chown kill pkill killall false clear disown break continue ((');

export function doesWork(invocation: Invocation): boolean {
  const { program, path, args } = invocation;
  const onlyRedirects = path === '' || (program === 'exec' && args.length === 0);
  return !(onlyRedirects || IDLE.has(program) || ACTIVATES.test(`${program} ${args[0]}`) || oddArguments(invocation));
}

export function isPlainRead({ program, args }: Invocation): boolean {
  const writing = WRITING_ARGUMENTS.get(program);
  if (!READERS.has(program) || args.some((word) => writing?.test(word))) return false;
  return program !== 'find' || commandsOfFind(args).every((each) => each.program !== 'find' && isPlainRead(each));
}

/** What `find` runs on the files that it finds. */
export function commandsOfFind(args: readonly string[]): Invocation[] {
  const commands: string[][] = [];
  for (const word of args) {
    if (/^-(exec|ok)(dir)?$/.test(word)) commands.push([]);
    else commands.at(-1)?.push(word);
  }
  return commands.map((words) => invoke(words));
}

/** Whether the command only looks: at files, at the repository, or at its surroundings. */
export function isLook(invocation: Invocation): boolean {
  const { program, path, args } = invocation;
  if (program === 'git') return gitEffect(args) === 'looks';
  if (isWrappedTooDeeply(invocation)) return false;
  if (READERS.has(program)) return isPlainRead(invocation);
  // `./test` is the project's own script, and not the shell's `test`.
  if (LOOKUPS.has(program)) return !isChecking(invocation);
  // To ask the project's own `./cli --help` is to run it.
  const asksVersion = !path.includes('/') && ASKS_VERSION.test(args.join(' ')) && !isChecking(invocation);
  const command = [program, ...args.slice(0, 2)].join(' ');
  return asksVersion || LOOKUP_COMMANDS.some((lookup) => lookup.test(command)) || onlyAsksChecker(invocation);
}

/** Whether the command, its redirections aside, may change what a file holds. */
export function mayWrite(invocation: Invocation): boolean {
  const { program, args } = invocation;
  if (program === 'git') return !/^(looks|records)$/.test(gitEffect(args));
  if (program === 'curl')
    return args.some((word) => /^(-[a-zA-Z]*[oOcD]|--(output|remote-name|cookie-jar))/.test(word));
  if (program === 'gh') return args.some((word) => /^(checkout|clone|download|merge|sync|develop)$/.test(word));
  if (program === 'tee') return operands(args).some((file) => !file.startsWith('/dev/'));
  return doesWork(invocation) && !KEEP_CONTENT.has(program) && !isLook(invocation);
}

/** Whether the command, after a pipe, only shapes what comes through it. */
export function isFilter(invocation: Invocation): boolean {
  return invocation.wrappers.length === 0 && (invocation.program === 'tee' || isPlainRead(invocation));
}

/** Filters whose own status says nothing. */
export function onlyShows({ program }: Invocation): boolean {
  return /^(tee|tail|head|cat)$/.test(program);
}

/** Whether the command is there for its status alone: it says if what is piped to it is as expected. */
export function isAssertion({ program, args }: Invocation): boolean {
  if (/^([ef]?grep|rg)$/.test(program)) return args.some((word) => /^(-[a-zA-Z]*q[a-zA-Z]*|--quiet)$/.test(word));
  if (/^[jy]q$/.test(program)) return args.some((word) => /^(-[a-z]*e[a-z]*|--exit-status)$/.test(word));
  return program === 'diff' || program === 'cmp';
}

export function isTest({ program }: Invocation): boolean {
  return /^(test|\[\[?)$/.test(program);
}

/** The operands given to odd itself, if that is what runs. */
export function oddArguments({ program, args }: Invocation): string[] | undefined {
  if (/^odd(-flow|\.cjs)?$/.test(program)) return operands(args);
  return program === 'node' && /(^|\/)odd\.cjs$/.test(args[0] ?? '') ? operands(args.slice(1)) : undefined;
}
