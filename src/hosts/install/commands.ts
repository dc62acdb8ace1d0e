// The commands that `odd init` writes into a host's settings. They name the starter, never Node or odd, so they stay
// the same when those move: Codex trusts a hook by its text.
import path from 'node:path';
import type { Place } from '../host.ts';
import { shellLine } from './place.ts';
import { answersInShell, standInAnswers } from './stand-in.ts';

export const STARTER = 'starter.cjs';
export const NODE_FINDER = 'starter.sh';
/** From the top of the project. */
export const SHARED_STARTER = `.loomcoding/${STARTER}`;

type Where = Pick<Place, 'scope' | 'platform' | 'dataFolder'>;

/** Runs the file named first, with the other arguments, unless it is gone. It returns only if it finds no Node. */
const SOURCE = '[ ! -f "$0" ] || . "$0"';
const NODE_IF_ANY = '! command -v node >/dev/null || exec node "$@"';

export function personalStarterPath({ platform, dataFolder }: Where): string {
  return (platform === 'win32' ? path.win32 : path.posix).join(dataFolder, STARTER);
}

/** The Node that ran `odd init` comes first: the PATH may lead to none, or to an old one that a project needs. */
export function nodeFinderText({ node, dataFolder }: Place): string {
  return `# Written by odd init. Finds Node, and hands over to ${STARTER}.
node=${shellLine([node])}
[ -x "$node" ] || node=$(command -v node) || return 0
exec "$node" ${shellLine([path.join(dataFolder, STARTER)])} "$@"
`;
}

/** A hook or the status line, for a host that gives a line to its shell. */
export function commandLine(where: Where, role: 'hook' | 'statusline', host: string): string {
  const argv = commandArgv(where, role, host);
  if (where.platform === 'win32') return argv.map(windowsWord).join(' ');
  // In single quotes, each of the script's own would take four characters.
  return argv.map((word) => (word === sharedScript(host) ? `"${word}"` : shellLine([word]))).join(' ');
}

/** `orElse` is the shell's to run where there is no Node or no starter. */
export function commandArgv(where: Where, role: string, host: string, orElse?: string): string[] {
  const { scope, platform, dataFolder } = where;
  const script = (first: string) => ['sh', '-c', orElse ? `${first}; ${orElse}` : first];
  if (scope === 'shared') {
    const node = platform === 'win32' ? ['node'] : [...script(NODE_IF_ANY), 'odd'];
    return [...node, '-e', sharedScript(host), role, host];
  }
  return platform === 'win32'
    ? ['node', personalStarterPath(where), role, host]
    : [...script(SOURCE), path.posix.join(dataFolder, NODE_FINDER), role, host];
}

export function serverLaunch(where: Where, host: string, orElse = answersInShell(standInAnswers(host))) {
  const [command = '', ...args] = commandArgv(where, 'mcp', host, orElse);
  return { command, args };
}

/** Looks upwards for the team's starter. It has no `$`, backtick or double quote, so every shell passes it on whole. */
function sharedScript(host: string): string {
  const folder = `process.env.${host.toUpperCase()}_PROJECT_DIR||process.cwd()`;
  const run = "require(f).start('shared',process.argv.slice(1))";
  return `for(let d=${folder},f;;){if(fs.existsSync(f=path.join(d,'${SHARED_STARTER}'))){${run};break}if(d===(d=path.dirname(d)))break}`;
}

/** PowerShell, cmd and Git Bash all read double quotes alike, unless the word has something for them to expand. */
function windowsWord(word: string): string {
  if (/^[\w-]+$/.test(word)) return word;
  return /[$`“”„]|^\\\\/.test(word) ? `'${word.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`;
}

/** Which kind of setup wrote a command. `older` is release 0.1, whose commands named Node and odd. */
export type CommandKind = 'personal' | 'shared' | 'older';

const QUOTED = String.raw`(?:'(?:[^']|'\\''|'')*'|"[^"]*"|[\w./@:-]+)`;
const literal = (text: string) => text.replace(/[^\w\s]/g, '\\$&');
const LINES: [CommandKind, RegExp][] = [
  ['shared', /^(?:node|sh -c '! command [^']*' odd) -e "for\(.*starter\.cjs.*" hook \w+$/],
  ['personal', new RegExp(`^sh -c '${literal(SOURCE)}' ${QUOTED} (?:hook|statusline) \\w+$`)],
  ['personal', new RegExp(`^node (?=.*starter\\.cjs['"] )${QUOTED} (?:hook|statusline) \\w+$`)],
  ['older', /^env ODD_SCOPE=(?:project|global) sh -c /],
  ['older', new RegExp(`^(?='?(?:/|\\w:).*node[^/\\\\]* '?(?:/|\\w:).*odd\\.cjs'? )${QUOTED} ${QUOTED} statusline$`)],
];

/** Undefined for a line that is not all ours, such as the user's own that runs ours in turn. */
export function kindOfLine(line: unknown): CommandKind | undefined {
  return typeof line === 'string' ? LINES.find(([, pattern]) => pattern.test(line))?.[0] : undefined;
}

/** Whether these are the arguments with which any release starts a hook or the server of ours. */
export function areOurArguments(args: unknown, role: 'hook' | 'mcp', host: string): boolean {
  if (!Array.isArray(args) || args.at(-2) !== role || args.at(-1) !== host) return false;
  return /odd\.cjs$|starter\.(sh|cjs)/.test(String(args.at(-3)));
}
