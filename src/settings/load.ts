import { settingsWords } from '../../flows/odd/settings.ts';
import { localeLanguage } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import { SETTINGS_FILE, settingsFiles } from './files.ts';
import { onOff, type Values } from './keys.ts';
import { type Problem, readLayer } from './layer.ts';
import type { Settings } from './schema.ts';
import { canonical, isTable, readPairs } from './values.ts';

export interface LoadedSettings {
  /** Usable even with a fault: what could be read, and the defaults for the rest. */
  settings: Settings;
  warnings: string[];
  fault?: string;
}

/** The project's settings over the user's. Warnings and the fault are sentences that start `file:line: `. */
export function loadSettings(root: string, env: NodeJS.ProcessEnv): LoadedSettings {
  const files = settingsFiles(root, env);
  const project = { name: SETTINGS_FILE, ...readLayer(files.project, files.user) };
  const user = { name: oneLine(files.user), ...readLayer(files.user, files.user) };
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

/** The `[flows]` table as a text that comments, layout and other tables do not change. */
export function flowsOf(text: string): string {
  const toml = readPairs(text);
  return toml.ok ? canonical(toml.pairs.filter(({ key, value }) => key[0] === 'flows' && !isTable(value))) : 'not TOML';
}

export function isSwitchedOff(env: NodeJS.ProcessEnv): boolean {
  return env.ODD_OFF?.trim() === '1' || onOff.read(env.ODD_OFF) === true;
}

function resolve(values: Values, env: NodeJS.ProcessEnv): Settings {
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
      ignore: values['flows.odd.ignore'] ?? ['**/*.md'],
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
