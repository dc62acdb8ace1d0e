import { operands, wordSet } from './arguments.ts';
import type { Invocation } from './invocation.ts';

const IDLE = wordSet(`echo printf true : sleep wait pwd cd pushd popd set export unset declare local readonly
  source . exit`);

const READERS = wordSet(`cat bat tac nl head tail less more grep egrep fgrep rg ag ack ls tree find fd sed awk wc
  stat file du diff cmp comm cut tr sort uniq column jq yq od hexdump strings which realpath readlink
  basename dirname md5sum sha1sum sha256sum shasum`);

const LOOKUPS = wordSet(
  'test [ [[ command type date nproc getconf sysctl uname id whoami hostname mktemp seq pkg-config',
);
const LOOKUP_COMMAND = /^(git (rev-parse|ls-files|diff|describe|merge-base|branch|log|status)|go (list|env))$/;

/** The arguments that make a reader write, or run another program. */
const WRITING_ARGUMENTS = new Map([
  ['sed', /^(-[a-zA-Z]*i|--in-place)|(^|[;/\d$])w\s+\S/],
  ['awk', /^(-i|--inplace)|\bsystem\s*\(|[>|]\s*"/],
  ['find', /^-(delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls)$/],
  ['fd', /^(-[a-zA-Z]*[xX]$|--exec)/],
  ['sort', /^(-[a-zA-Z]*o|--output)/],
  ['tree', /^-o$/],
  ['yq', /^(-[a-zA-Z]*i|--in-?place)/],
]);

export function doesWork(invocation: Invocation): boolean {
  const { program, path, args } = invocation;
  const onlyRedirects = path === '' || (program === 'exec' && args.length === 0);
  return !(onlyRedirects || IDLE.has(program) || oddArguments(invocation));
}

export function isPlainRead({ program, args }: Invocation): boolean {
  const writing = WRITING_ARGUMENTS.get(program);
  return READERS.has(program) && !args.some((word) => writing?.test(word));
}

/** The operands given to odd itself, if that is what runs. */
export function oddArguments({ program, args }: Invocation): string[] | undefined {
  if (/^odd(-flow|\.cjs)?$/.test(program)) return operands(args);
  return program === 'node' && /(^|\/)odd\.cjs$/.test(args[0] ?? '') ? operands(args.slice(1)) : undefined;
}

/** Whether the command only asks about its surroundings, as in `make -j$(nproc)` or `if [ -f .env ]`. */
export function isLookup(invocation: Invocation): boolean {
  const { program, args } = invocation;
  return LOOKUPS.has(program) || isPlainRead(invocation) || LOOKUP_COMMAND.test(`${program} ${args[0]}`);
}
