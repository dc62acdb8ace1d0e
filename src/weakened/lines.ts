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

export function findInLines({ path, before, after }: FileChange): Located[] {
  if (before === undefined || after === undefined) return [];
  return RULES.filter(({ file, needs }) => file.test(path) && (needs?.test(after) ?? true)).flatMap((rule) => {
    const [was, now] = [before, after].map((text) => matchesOf(rule, text)) as [Match[], Match[]];
    const old = new Set(was.map(({ text }) => text));
    const added = now.length > was.length ? now.find(({ text }) => !old.has(text)) : undefined;
    const name = path.slice(path.lastIndexOf('/') + 1);
    return added ? [{ file: path, kind: rule.kind, cause: rule.cause, line: added.line, name, now: added.text }] : [];
  });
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
