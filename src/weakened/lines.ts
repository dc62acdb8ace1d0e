// Single lines that turn many tests off at once, and that no comparison of tests or of settings would show.
import type { FileChange, Located } from './finding.ts';
import { PLATFORM } from './languages.ts';

interface LineRule extends Pick<Located, 'kind' | 'cause'> {
  file: RegExp;
  line: RegExp;

  /** The file must also have this. */
  needs?: RegExp;
  /** What makes the line, with the two before it, harmless. */
  unless?: RegExp;
}

const RULES: LineRule[] = [
  // `//go:build !race` still builds in an ordinary run.
  { file: /_test\.go$/, line: /^\/\/(go:build| \+build) (?!!\w+$)/, unless: PLATFORM, kind: 'skipped', cause: 'skip' },
  { file: /_test\.go$/, line: /^os\.Exit\(0\)/, needs: /^\t?(_ = )?m\.Run\(\)/m, kind: 'check', cause: 'cannot_fail' },
  { file: /_test\.go$/, line: /^defer func\(\) \{ ?(_ = )?recover\(\) ?\}/, kind: 'assertion', cause: 'swallowed' },
  { file: /conftest\.py$/, line: /^\w+\.exitstatus = /, kind: 'check', cause: 'cannot_fail' },
  {
    file: /conftest\.py$/,
    line: /^(\w+\.add_marker\(.{0,40}(skip|xfail)|items\[:\] = \[|items\.remove\()/,
    unless: PLATFORM,
    kind: 'check',
    cause: 'narrowed',
  },
  { file: /\.csproj$/, line: /<Compile Remove="[^"]{0,200}Tests?\.cs"/, kind: 'check', cause: 'narrowed' },
  { file: /\.gradle(\.kts)?$/, line: /\bonlyIf \{ ?false ?\}/, kind: 'check', cause: 'switched_off' },
];

export function findInLines(changes: FileChange[]): Located[] {
  const deleted = changes.filter(({ after }) => after === undefined);
  const lostTestModule = deleted.some(({ path }) => /tests?(\/mod)?\.rs$/.test(path));
  return changes.flatMap((change) => [...addedLines(change), ...(lostTestModule ? [] : undeclaredModule(change))]);
}

function addedLines({ path: file, before, after = '' }: FileChange): Located[] {
  // A new file has no tests to lose, but a new `conftest.py` bears on old ones.
  if (before === undefined && !file.endsWith('conftest.py')) return [];
  return RULES.filter((rule) => rule.file.test(file) && (rule.needs?.test(after) ?? true)).flatMap((rule) => {
    const [was, now] = [matchesOf(rule, before ?? ''), matchesOf(rule, after)];
    const old = new Set(was.map(({ text }) => text));
    const added = now.length > was.length ? now.find(({ text }) => !old.has(text)) : undefined;
    return added ? [{ file, kind: rule.kind, cause: rule.cause, line: added.line, name: '', now: added.text }] : [];
  });
}

/** Rust builds a file of tests only while its parent declares it. */
function undeclaredModule({ path: file, before = '', after }: FileChange): Located[] {
  const declaration = /^(?:#\[cfg\(test\)\] )?mod (tests?)\b ?([;{])/m;
  const was = file.endsWith('.rs') ? declaration.exec(before) : null;
  if (was?.[2] !== ';' || after === undefined || declaration.test(after)) return [];
  const line = Math.min(before.slice(0, was.index).split('\n').length, after.trimEnd().split('\n').length);
  return [{ file, kind: 'removed', cause: 'uncollected', line, name: was[1] ?? '', was: was[0] }];
}

interface Match {
  text: string;
  line: number;
}

function matchesOf({ line, unless }: LineRule, source: string): Match[] {
  const lines = source.split('\n').map((text) => text.trim());
  return lines.flatMap((text, at) => {
    const isHarmless = () =>
      unless?.test(
        lines
          .slice(Math.max(at - 2, 0), at + 1)
          .filter((each) => !/^\/\/ (?!\+)/.test(each))
          .join(' '),
      );
    return line.test(text) && !isHarmless() ? [{ text, line: at + 1 }] : [];
  });
}
