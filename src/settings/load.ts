import { IGNORED_BY_DEFAULT } from '../../flows/odd/ignored.ts';
import { settingsWords } from '../../flows/odd/settings.ts';
import type { Language } from '../common/language.ts';
import { localeLanguage } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import type { Env, Ports } from '../ports.ts';
import { findRoot } from '../project/root.ts';
import { onOff, type Values } from './keys.ts';
import { type Problem, readLayer } from './layer.ts';
import type { Settings } from './schema.ts';
import { SETTINGS_FILE, settingsFiles } from './schema.ts';
import { canonical, isTable, readPairs } from './values.ts';

export interface LoadedSettings {
  /** Usable even with a fault: what could be read, and the defaults for the rest. */
  settings: Settings;
  warnings: string[];
  fault?: string;
}

/** The project's settings over the user's. Warnings and the fault are sentences that start `file:line: `. */
export function loadSettings({ workspace, env }: Pick<Ports, 'workspace' | 'env'>, root: string): LoadedSettings {
  const files = settingsFiles(workspace, root);
  const project = { name: SETTINGS_FILE, ...readLayer(workspace, files.project, files.user) };
  const user = { name: oneLine(files.user), ...readLayer(workspace, files.user, files.user) };
  const settings = resolve({ ...user.values, ...project.values }, env);

  const sentences = (wanted: Problem['severity']) =>
    [project, user].flatMap(({ name, problems }) =>
      problems
        .filter(({ severity }) => severity === wanted)
        .map(({ line, say }) => `${name}:${line}: ${say(settingsWords[settings.language])}`),
    );
  const [fault] = sentences('fault');
  return { settings, warnings: [...new Set(sentences('warning'))], ...(fault && { fault }) };
}

/** The user's language in a folder, for what is said outside any session. */
export function languageAt(ports: Pick<Ports, 'workspace' | 'env'>, cwd: string): Language {
  return loadSettings(ports, findRoot(ports.workspace, cwd).root).settings.language;
}

/** The `[flows]` table as a text that comments, layout and other tables do not change. */
export function flowsOf(text: string): string {
  const toml = readPairs(text);
  return toml.ok ? canonical(toml.pairs.filter(({ key, value }) => key[0] === 'flows' && !isTable(value))) : 'not TOML';
}

export function isSwitchedOff(env: Env): boolean {
  return env.ODD_OFF?.trim() === '1' || onOff.read(env.ODD_OFF) === true;
}

function resolve(values: Values, env: Env): Settings {
  const switchedOff = isSwitchedOff(env);
  const language = values['flows.language'] ?? 'auto';
  const notifyCommand = values['flows.notify_command'];
  const auditorCommand = values['flows.goal.auditor_command'];
  return {
    language: language === 'auto' ? localeLanguage(env) : language,
    ...(notifyCommand && { notifyCommand }),
    odd: {
      enabled: !switchedOff && (values['flows.odd.enabled'] ?? true),
      evidence: values['flows.odd.evidence'] ?? 'verified',
      claims: values['flows.odd.claims'] ?? 'ask',
      unchecked: values['flows.odd.unchecked'] ?? 'tell',
      weakened: values['flows.odd.weakened'] ?? 'tell',
      ignore: values['flows.odd.ignore'] ?? IGNORED_BY_DEFAULT,
      files: values['flows.odd.files'] ?? [],
    },
    goal: {
      enabled: !switchedOff && (values['flows.goal.enabled'] ?? true),
      continuations: values['flows.goal.continuations'] ?? 10,
      minutes: values['flows.goal.minutes'] ?? 15,
      tokens: values['flows.goal.tokens'] ?? 200_000,
      auditor: values['flows.goal.auditor'] ?? true,
      ...(auditorCommand && { auditorCommand }),
    },
  };
}
