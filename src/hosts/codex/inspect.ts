import * as z from 'zod/mini';
import { codexWords } from '../../../flows/hosts/codex.ts';
import { messageOf, oneLine } from '../../common/text.ts';
import type { Inspection, Place, Scope } from '../host.ts';
import { readJson } from '../install/json.ts';
import { findProgram, placeAt } from '../install/place.ts';
import { registeredIn } from '../install/registered.ts';
import { text } from '../translator.ts';
import { scopeMark } from '../twin.ts';
import { withAppServer } from './app-server.ts';
import { readServer } from './config.ts';
import { entriesFor, filesFor } from './setup.ts';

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

export async function inspect(cwd: string): Promise<Inspection> {
  const here = placeAt(cwd, 'project');
  const layers = await Promise.all([layerAt(here), layerAt({ ...here, scope: 'global' })]);
  const found = registeredIn(layers, 'codex', 'UserPromptSubmit');
  const live = found.scopes.at(-1);
  if (!live) return found;

  const words = codexWords[here.language].faults;
  const disabled = layers
    .filter(({ server }) => server?.enabled === false)
    .map(({ config }) => words.serverOff(config));
  const silenced = findProgram('codex') ? await whatSilences(live, here) : [];
  return { ...found, faults: [...found.faults, ...disabled, ...silenced] };
}

async function layerAt(place: Place) {
  const { hooks, config } = await filesFor(place);
  const [settings, server] = [readJson(hooks, place.language), readServer(config, place.language)];
  return { place, settings, server, expected: entriesFor(place), config };
}

/** Only Codex can say whether it trusts a hook: it keeps a hash of its own making. */
async function whatSilences(scope: Scope, { cwd, language }: Place): Promise<Inspection['faults']> {
  const words = codexWords[language].faults;
  try {
    const answer = await withAppServer({ cwd, signal: AbortSignal.timeout(TIME_LIMIT_MS) }, ({ request }) =>
      request('hooks/list', { cwds: [cwd] }),
    );
    const [{ hooks, warnings, errors }] = listing.parse(answer).data;
    const ours = hooks.filter(({ command }) => command?.startsWith(scopeMark(scope)));
    const complaint = errors[0]?.message ?? warnings[0];
    if (ours.length === 0) return [complaint ? words.failed(oneLine(complaint)) : words.notLoaded];
    if (ours.some(({ trustStatus }) => trustStatus !== 'trusted')) return [words.unreviewed];
    return ours.every(({ enabled }) => enabled) ? [] : [words.hooksOff];
  } catch (error) {
    return [words.failed(oneLine(messageOf(error)))];
  }
}
