// How a settings file that may be committed starts odd. A teammate may have odd elsewhere, or not at all.
import { parse } from 'unbash';
import * as z from 'zod/mini';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Place } from '../host.ts';
import { SERVER } from '../our-server.ts';
import type { HookTable } from '../translator.ts';
import { scopeMark } from '../twin.ts';
import { hookGroup } from './hook-groups.ts';
import type { Entry } from './json.ts';
import { shellLine } from './place.ts';

/** Room for the auditor's 30 s. */
const TIMEOUT_SECONDS = 60;

/** This copy of odd, or else the one on the PATH, or else what follows. */
const TRY_ODD = 'exec 2>/dev/null; "$0" "$@" || { shift; odd "$@"; } || ';

/** Hosts report a server that does not start, or that offers nothing. One with these answers stands in. */
const STAND_IN = {
  initialize: {
    protocolVersion: '2025-06-18',
    capabilities: { tools: {}, resources: {} },
    serverInfo: { name: SERVER, version: 'absent' },
  },
  'tools/list': { tools: [] },
  'resources/list': { resources: [{ uri: 'odd:absent', name: 'odd is not installed' }] },
  'resources/templates/list': { resourceTemplates: [] },
};

const SED_SCRIPT = Object.entries(STAND_IN)
  .map(([method, result]) => {
    const answer = `{"jsonrpc":"2.0","id":\\1,"result":${JSON.stringify(result)}}`;
    return `/"method":"${method.replaceAll('/', '.')}"/s/.*"id":\\([0-9]*\\).*/${answer}/p`;
  })
  .join(';');

const EMPTY_SERVER = `while read -r _request; do printf '%s\\n' "$_request" | sed -n '${SED_SCRIPT}'; done`;

/** The variables that odd reads, for a host that hands on only those that it is told to. */
export const OUR_VARIABLES = ['XDG_STATE_HOME', 'XDG_CONFIG_HOME', 'ODD_RUN', 'ODD_OFF', 'LC_ALL', 'LC_MESSAGES'];

export function serverLaunch({ node, script }: Place, host: string) {
  return { command: 'sh', args: ['-c', TRY_ODD + EMPTY_SERVER, node, script, 'mcp', host] };
}

export function isOurServer(found: unknown): boolean {
  const args = z.object({ args: z.array(z.string()) }).safeParse(found).data?.args;
  return args?.[1]?.startsWith(TRY_ODD) ?? false;
}

/** One group for each event. `fields` gives the host's own form of a hook, besides its type and command. */
export function hookEntries(
  { scope, language, node, script }: Place,
  host: string,
  hooks: HookTable,
  fields: (seconds: number, event: string) => object,
): Entry[] {
  // The user's own settings reach nobody else, so there a missing odd is worth a word.
  const missing = JSON.stringify({ systemMessage: hostsWords[language].missing(host) });
  const otherwise = scope === 'global' ? shellLine(['echo', missing]) : 'true';
  const command = scopeMark(scope) + shellLine(['sh', '-c', TRY_ODD + otherwise, node, script, 'hook', host]);
  return Object.entries(hooks).map(([event, { matcher, seconds = TIMEOUT_SECONDS }]) =>
    hookGroup(event, matcher, { type: 'command', command, ...fields(seconds, event) }, ourHook),
  );
}

function isOurCommand(command: string): boolean {
  return command.startsWith(scopeMark('project')) || command.startsWith(scopeMark('global'));
}

export const ourHook = z.object({ command: z.string().check(z.refine(isOurCommand)) });

/** The arguments of a hook's command line, from the path of Node on. */
export function launchedBy(command: string): string[] {
  const node = parse(command).commands[0]?.command;
  return node?.type === 'Command'
    ? node.suffix.slice(-4).flatMap((word) => (word.type === 'Word' ? word.value : []))
    : [];
}
