import { claudeWords } from '../../../flows/hosts/claude.ts';
import { hostsWords } from '../../../flows/hosts/common.ts';
import { realPath } from '../../system/files.ts';
import type { Inspection, Place } from '../host.ts';
import { hookProbe } from '../install/entries.ts';
import { at, listAt, readJson } from '../install/json.ts';
import { SERVER } from '../our-server.ts';
import { rivalsAmong } from '../rivals.ts';
import { managedSettings, stateFiles } from './locations.ts';
import { settingsLayers } from './setup.ts';

/** With either, it runs none of the user's hooks. */
const SWITCHES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

export async function inspect(place: Place): Promise<Inspection> {
  const { scope, language, project, checkout, cwd } = place;
  const words = claudeWords[language].faults;
  const common = hostsWords[language];
  const managed = managedSettings(place.platform);
  const layers = [...settingsLayers(place), managed].map((file) => ({ file, value: readJson(file, language, 'json') }));
  const switched = layers.findLast(({ value }) => at(value, ['disableAllHooks']) !== undefined);
  const ofProject = at(readJson(stateFiles()[0], language), ['projects', project]);
  const disabled = [
    ...listAt(ofProject, ['disabledMcpServers']),
    ...(scope === 'shared' ? [{ value: ofProject }, ...layers] : []).flatMap(({ value }) =>
      listAt(value, ['disabledMcpjsonServers']),
    ),
  ];
  const faults = [
    ...(switched && at(switched.value, ['disableAllHooks']) ? [words.disabled(switched.file)] : []),
    ...(at(layers.at(-1)?.value, ['allowManagedHooksOnly']) ? [words.managedOnly(managed)] : []),
    ...SWITCHES.filter((name) => /^(1|true)$/i.test(process.env[name] ?? '')).map(common.switchedOff),
    ...(disabled.includes(SERVER) ? [words.serverDisabled] : []),
    ...layers.filter(({ value }) => deniesOurTool(value)).map(({ file }) => words.denied(file)),
    ...(scope === 'shared' && realPath(cwd) !== checkout ? [common.subfolder(checkout, 'claude')] : []),
  ];

  const plugins = Object.assign({}, ...layers.map(({ value }) => at(value, ['enabledPlugins'])));
  const stopHooks = layers.map(({ value }) => JSON.stringify(listAt(value, ['hooks', 'Stop'])));
  const rivals = rivalsAmong([...Object.keys(plugins).filter((name) => plugins[name]), ...stopHooks]);
  return { faults, rivals, probe: hookProbe(place, 'claude', 'UserPromptSubmit') };
}

function deniesOurTool(settings: unknown): boolean {
  const rules = listAt(settings, ['permissions', 'deny']);
  return ['', '__*', '__odd_track'].some((tool) => rules.includes(`mcp__${SERVER}${tool}`));
}
