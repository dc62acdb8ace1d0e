import * as z from 'zod/mini';
import { codexWords } from '../../../flows/hosts/codex.ts';
import { messageOf, oneLine } from '../../common/text.ts';
import type { Inspection, Place } from '../host.ts';
import { commandLine, kindOfLine } from '../install/commands.ts';
import { hookProbe } from '../install/entries.ts';
import { at, readJson } from '../install/json.ts';
import { findProgram } from '../install/place.ts';
import { rivalsAmong } from '../rivals.ts';
import { text } from '../translator.ts';
import { withAppServer } from './app-server.ts';
import { readServer } from './config.ts';
import { filesIn } from './setup.ts';

const TIME_LIMIT_MS = 20_000;

const listing = z.object({
  data: z.tuple([
    z.object({
      hooks: z.array(z.object({ command: text, enabled: z.boolean(), trustStatus: z.string() })),
      warnings: z.array(z.string()),
      errors: z.array(z.object({ message: z.string() })),
    }),
  ]),
});

export async function inspect(place: Place): Promise<Inspection> {
  const { language, checkout, project } = place;
  const words = codexWords[language].faults;
  // In a linked worktree, Codex takes a project's hooks from the main checkout, and the rest from the worktree.
  const hooks = [filesIn().hooks, filesIn(project).hooks].map((file) => at(readJson(file, language), ['hooks']));
  const configs = [filesIn().config, filesIn(checkout).config];
  return {
    faults: [
      ...configs.filter((file) => readServer(file, language)?.enabled === false).map(words.serverOff),
      ...(findProgram('codex') ? await whatSilences(place) : []),
    ],
    rivals: rivalsAmong(hooks.map((each) => JSON.stringify(each ?? ''))),
    probe: hookProbe(place, 'codex', 'UserPromptSubmit'),
  };
}

/** Only Codex can say whether it trusts a hook: it keeps a hash of its own making. */
async function whatSilences(place: Place): Promise<Inspection['faults']> {
  const { scope, cwd, language } = place;
  const words = codexWords[language].faults;
  try {
    const answer = await withAppServer({ cwd, signal: AbortSignal.timeout(TIME_LIMIT_MS) }, ({ request }) =>
      request('hooks/list', { cwds: [cwd] }),
    );
    const [{ hooks, warnings, errors }] = listing.parse(answer).data;
    const ofKind = (kind: string) => hooks.filter(({ command }) => kindOfLine(command) === kind);
    const current = hooks.filter(({ command }) => command?.includes(commandLine(place, 'hook', 'codex')));
    const ours = current.length > 0 ? current : ofKind(scope === 'shared' ? 'shared' : 'older');
    const complaint = errors[0]?.message ?? warnings[0];
    if (ours.length === 0) return [complaint ? words.failed(oneLine(complaint)) : words.notLoaded];
    if (ours.some(({ trustStatus }) => trustStatus !== 'trusted')) return [words.unreviewed];
    return ours.every(({ enabled }) => enabled) ? [] : [words.hooksOff];
  } catch (error) {
    return [words.failed(oneLine(messageOf(error)))];
  }
}
