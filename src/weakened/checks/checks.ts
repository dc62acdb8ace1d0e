// The scripts, settings and workflows of a whole change.
import { type CheckFormat, checkFormatOf } from '../files.ts';
import type { FileChange, Located, Weakening } from '../finding.ts';
import { unmatched } from '../pairs.ts';
import { compareScripts } from './commands.ts';
import { covers, type IsHarmless } from './options.ts';
import { type Entry, outlineOfCode, outlineOfSections, outlineOfXml, outlineOfYaml } from './outline.ts';
import { gainedRuns, runsOfScripts, type ScriptRuns } from './runs.ts';
import { scriptsOf } from './scripts.ts';
import { weakenedSettings } from './settings.ts';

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
  package: {
    outline: (source) => outlineOfCode(source, false),
    caller: /^(npm|pnpm|yarn|bun|deno|run-[sp]|npm-run-all|concurrently)$/,
  },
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
export function readCheckFile(path: string, source: string, format: CheckFormat): Configuration | undefined {
  const { outline, caller } = FORMATS[format];
  const entries = outline(source, path);
  return entries && { format, entries, scripts: runsOfScripts(scriptsOf(format, path, source, entries), caller) };
}

/** What no check is the worse for leaving out. */
const NOT_OWN_CODE = [
  /(^|[^a-z])(node_modules|vendor|third_party|v?env|dist|build|out|target|bin|obj|te?mp|cache|worktrees)([^a-z]|$)/i,
  /(^|[^a-z])(coverage|htmlcov|report|results|generated|gen|pb2?|egg-info|pycache|migrations)([^a-z]|$)/i,
  /(^|[^a-z])(fixtures|snapshots|mocks|testdata|public|docs?|examples?|lock|min\.js|d\.ts|json|md)([^a-z]|$)/i,
  /(^|\/)\\?\.\w[\w-]*(\/|$)/,
];
const TEST_FILE = /\btest_\w+\.py|\w(_test\.py|\.(test|spec)\.\w+)/;
/** Settings that say what is shipped, not what is checked. */
const FOR_BUILDING = /tsconfig\.(build|lib|cjs|esm)\./;
const MAX_COMPARED = 200;

export function findInChecks(configurations: ConfigurationChange[], changes: FileChange[]): Located[] {
  const gained = configurations.flatMap(({ before, after }) =>
    [...(after?.scripts ?? [])].flatMap(([name, { runs }]) => gainedRuns(before?.scripts.get(name)?.runs, runs)),
  );
  const moved = movedWords(configurations);
  const files = changes.filter(({ path }) => !checkFormatOf(path)).slice(0, MAX_COMPARED);

  return configurations.flatMap(({ path: file, before, after }) => {
    const isWorkflow = (before ?? after)?.format === 'workflow';
    // A project or a tool that is gone takes its settings along, but a workflow is only there to run.
    if ((!after && !isWorkflow) || FOR_BUILDING.test(file)) return [];
    const isHarmless = harmlessIn(isWorkflow ? '' : file.slice(0, file.lastIndexOf('/') + 1), files, moved);
    const scripts = compareScripts(
      before?.scripts ?? new Map(),
      after?.scripts ?? new Map(),
      gained.slice(0, MAX_COMPARED),
      isHarmless,
    );
    const settings = after && !isWorkflow ? weakenedSettings(before?.entries ?? [], after.entries, isHarmless) : [];
    // A new file's settings are a project's first choices, unless they leave out a test by its name.
    const namesTest = ({ cause, now = '' }: Weakening) =>
      cause === 'narrowed' && (TEST_FILE.test(now) || /-k .not /.test(now));
    return [...scripts, ...(before ? settings : settings.filter(namesTest))].map((each) => ({ ...each, file }));
  });
}

function harmlessIn(folder: string, files: FileChange[], moved: Set<string>): IsHarmless {
  return (whole, onlyByFiles) => {
    const pattern = whole.slice(0, 300);
    const isOther = !TEST_FILE.test(pattern) && NOT_OWN_CODE.some((each) => each.test(pattern));
    if (!onlyByFiles && (isOther || moved.has(normalised(pattern)))) return true;
    // Files that the change itself added or deleted were not checked before, or have nothing left to check.
    const glob = pattern.replace(/^\/|\/?\*\*\/\*[^/]*$/g, '');
    const matched = files.filter(({ path }) => path.startsWith(folder) && covers(glob, path.slice(folder.length)));
    const areAll = (side: 'before' | 'after') => matched.every((each) => each[side] === undefined);
    return matched.length > 0 && /\w/.test(glob) && (areAll('before') || areAll('after'));
  };
}

/** The keys, values and options that one setting lost and another gained. */
function movedWords(configurations: ConfigurationChange[]): Set<string> {
  const lost = new Map(configurations.flatMap(({ path, before, after }) => wordsOnlyIn(before, after, path)));
  const gained = new Map(configurations.flatMap(({ path, before, after }) => wordsOnlyIn(after, before, path)));
  const moved = [...lost].filter(([word, place]) => gained.has(word) && gained.get(word) !== place);
  return new Set(moved.map(([word]) => word.slice(1)));
}

/** Each word with its place. It starts with `-` where it leaves something out, and with `+` elsewhere. */
function wordsOnlyIn(
  one: Configuration | undefined,
  other: Configuration | undefined,
  file: string,
): [string, string][] {
  const own = unmatched(one?.entries ?? [], other?.entries ?? [], ({ path, value }) => `${path.join('.')} ${value}`);
  return own.flatMap(({ path, value }) => {
    const key = path.at(-1) ?? '';
    const sign = /exclude|ignore|omit/i.test(key) ? '-' : '+';
    const words = [key, value, ...(value.match(/--[\w-]+/g) ?? [])];
    return words.map((word): [string, string] => [sign + normalised(word), `${file} ${path.join('.')}`]);
  });
}

/** `--cov-fail-under` is `fail_under`. */
function normalised(word: string): string {
  return word.replace(/^--(cov-)?/, '').replaceAll('-', '_');
}
