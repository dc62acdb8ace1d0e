// The scripts, settings and workflows of a whole change.
import { type CheckFormat, checkFormatOf } from '../files.ts';
import type { FileChange, Located } from '../finding.ts';
import { compareScripts, gainedRuns, runsOf, type ScriptRuns } from './commands.ts';
import { covers } from './options.ts';
import { type Entry, outlineOfCode, outlineOfSections, outlineOfXml, outlineOfYaml } from './outline.ts';
import { scriptsOf } from './scripts.ts';
import { compareSettings } from './settings.ts';

export interface Configuration {
  format: CheckFormat;
  entries: Entry[];
  scripts: ScriptRuns;
}

export interface ConfigurationChange {
  path: string;
  before?: Configuration;
  after?: Configuration;
}

/** How each format is read, and the programs by which one of its scripts calls another. */
const FORMATS: Record<CheckFormat, { outline(source: string, path: string): Entry[] | undefined; caller?: RegExp }> = {
  package: { outline: (source) => outlineOfCode(source, false), caller: /^(?!make|just)/ },
  code: { outline: (source, path) => outlineOfCode(source, path.endsWith('.py')) },
  sections: { outline: outlineOfSections, caller: /^poe$/ },
  yaml: { outline: outlineOfYaml },
  workflow: { outline: outlineOfYaml },
  xml: { outline: outlineOfXml },
  make: { outline: () => [], caller: /^make$/ },
  just: { outline: () => [], caller: /^just$/ },
  shell: { outline: () => [] },
};

/** Undefined if the text does not parse. */
export function readConfiguration(path: string, source: string, format: CheckFormat): Configuration | undefined {
  const { outline, caller = /^$/ } = FORMATS[format];
  const entries = outline(source, path);
  return entries && { format, entries, scripts: runsOf(scriptsOf(format, path, source, entries), caller) };
}

/** What no check is the worse for leaving out. */
const NOT_OWN_CODE =
  /(^|[^a-z])(node_modules|dist|build|out|target|bin|obj|coverage|htmlcov|vendor|third_party|venv|env|te?mp|cache|generated|gen|(__)?(fixtures|snapshots|pycache|mocks)(__)?|testdata|migrations|public|docs?|examples?|worktrees|\w+-report|test-results|lock|min\.js|d\.ts|pb2?|egg-info|json|md)([^a-z]|$)|(^|\/)\\?\.\w[\w-]*(\/|$)/i;
const LEAVES_OUT_TEST = /--deselect|-k .not |\btest_\w+\.py|\w(_test\.py|\.(test|spec)\.\w+)/;
const MAX_COMPARED = 200;

export function findInChecks(configurations: ConfigurationChange[], changes: FileChange[]): Located[] {
  const gained = configurations
    .flatMap(({ before, after }) =>
      [...(after?.scripts ?? [])].flatMap(([name, { runs }]) => gainedRuns(before?.scripts.get(name)?.runs, runs)),
    )
    .slice(0, MAX_COMPARED);
  const moved = movedWords(configurations);
  const files = changes.filter(({ path }) => !checkFormatOf(path)).slice(0, MAX_COMPARED);

  return configurations.flatMap(({ path: file, before, after }) => {
    // A project or a tool that is gone takes its settings along, but a workflow is only there to run.
    const format = (before ?? after)?.format;
    if ((!after && format !== 'workflow') || /tsconfig\.(build|lib|cjs|esm)\./.test(file)) return [];
    const folder = format === 'workflow' ? '' : file.slice(0, file.lastIndexOf('/') + 1);
    const isHarmless = (pattern: string) => {
      if (NOT_OWN_CODE.test(pattern) || moved.has(normalised(pattern))) return true;
      // Files that the change itself added or deleted were not checked before, or have nothing left to check.
      const matched = files.filter(
        ({ path }) => path.startsWith(folder) && covers(pattern.replace(/^\//, ''), path.slice(folder.length)),
      );
      return (
        matched.length > 0 &&
        !pattern.includes('*.') &&
        (matched.every((each) => each.before === undefined) || matched.every((each) => each.after === undefined))
      );
    };
    const scripts = compareScripts(before?.scripts ?? new Map(), after?.scripts ?? new Map(), gained, isHarmless);
    const settings =
      after && format !== 'workflow' ? compareSettings(before?.entries ?? [], after.entries, isHarmless) : [];
    // A new file's settings are a project's first choices, unless they leave out a test by its name.
    const told = before
      ? settings
      : settings.filter(({ cause, now = '' }) => cause === 'narrowed' && LEAVES_OUT_TEST.test(now));
    return [...scripts, ...told].map((each) => ({ ...each, file }));
  });
}

/** The keys and values that one setting lost and another gained. */
function movedWords(configurations: ConfigurationChange[]): Set<string> {
  const [lost, gained] = [new Map<string, string>(), new Map<string, string>()];
  for (const { path: file, before, after } of configurations) {
    const [old, current] = [before, after].map(
      (each) => new Map(each?.entries.map((entry) => [`${entry.path.join('.')} ${entry.value}`, entry])),
    );
    for (const [from, other, into] of [
      [old, current, lost],
      [current, old, gained],
    ] as const) {
      for (const [identity, { path, value }] of from ?? []) {
        if (other?.has(identity)) continue;
        const key = path.at(-1) ?? '';
        const role = /exclude|ignore|omit/i.test(key) ? 'out' : 'in';
        const options = value.includes('--') ? (value.match(/--[\w-]+/g) ?? []) : [];
        for (const word of [key, value, ...options])
          into.set(`${role} ${normalised(word)}`, `${file} ${path.join('.')}`);
      }
    }
  }
  const moved = [...lost].filter(([word, place]) => gained.has(word) && gained.get(word) !== place);
  return new Set(moved.map(([word]) => word.slice(word.indexOf(' ') + 1)));
}

/** `--cov-fail-under` is `fail_under`. */
function normalised(word: string): string {
  return word.replace(/^--(cov-)?/, '').replaceAll('-', '_');
}
