import fs from 'node:fs';
import path from 'node:path';
import { claudeWords } from '../../../flows/hosts/claude.ts';
import { hostsWords } from '../../../flows/hosts/common.ts';
import type { Inspection, Place } from '../host.ts';
import { registeredHook } from '../install/hook-groups.ts';
import { at, listAt, readJson } from '../install/json.ts';
import { placeAt } from '../install/place.ts';
import { SERVER } from '../our-server.ts';
import { rivalsAmong } from '../rivals.ts';
import { hookEntries, ourCommandHook, ourServer } from './entries.ts';
import { locationsFor } from './locations.ts';

export async function inspect(cwd: string): Promise<Inspection> {
  const place = placeAt(cwd, 'project');
  const { faults: words } = claudeWords[place.language];
  const { layers, state, project } = await locationsFor(place);
  const settings = layers.map((file) => ({ file, value: readJson(file, place.language) }));
  const found = (await Promise.all([installedAt(place), installedAt({ ...place, scope: 'global' })])).flat();

  const faults = found
    .filter(({ whole }) => !whole)
    .map(({ scope }) =>
      hostsWords[place.language].incomplete(`odd init claude${scope === 'global' ? ' --global' : ''}`),
    );
  const switched = settings.findLast(({ value }) => at(value, ['disableAllHooks']) !== undefined);
  if (switched && at(switched.value, ['disableAllHooks'])) faults.push(words.disabled(switched.file));
  const disabled = listAt(readJson(state, place.language), ['projects', project, 'disabledMcpServers']);
  if (disabled.includes(SERVER)) faults.push(words.serverDisabled);
  const denying = settings.filter(({ value }) => listAt(value, ['permissions', 'deny']).some(deniesOurTool));
  faults.push(...denying.map(({ file }) => words.denied(file)));

  const plugins = Object.assign({}, ...settings.map(({ value }) => at(value, ['enabledPlugins'])));
  const stopHooks = settings.map(({ value }) => JSON.stringify(listAt(value, ['hooks', 'Stop'])));
  const hook = found[0]?.hook;
  return {
    scopes: found.map(({ scope }) => scope),
    paths: [...new Set(found.flatMap(({ paths }) => paths))],
    faults: found.length > 0 ? faults : [],
    rivals: rivalsAmong([...Object.keys(plugins).filter((name) => plugins[name]), ...stopHooks]),
    probe: hook && {
      argv: [hook.command, ...hook.args],
      input: JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 'odd-doctor', cwd, prompt: '/flow' }),
    },
  };
}

function deniesOurTool(rule: unknown): boolean {
  return ['', '__*', '__odd_track'].some((tool) => rule === `mcp__${SERVER}${tool}`);
}

async function installedAt(place: Place) {
  const { settings, commands, state, serverKey } = await locationsFor(place);
  const value = readJson(settings, place.language);
  const hooks = hookEntries(place).map((entry) => registeredHook(value, entry));
  if (!hooks.some(Boolean)) return [];
  const hook = hooks.map((each) => ourCommandHook.safeParse(each).data).find(Boolean);
  const server = ourServer.safeParse(at(readJson(state, place.language), serverKey)).data;
  const paths = [hook, server].flatMap((entry) => (entry ? [entry.command, entry.args[0]] : []));
  const whole = hooks.every(Boolean) && server !== undefined && fs.existsSync(path.join(commands, 'flow.md'));
  return [{ scope: place.scope, whole, hook, paths }];
}
