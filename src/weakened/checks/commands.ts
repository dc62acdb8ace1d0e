// What became of each check that a file's scripts ran.
import type { Cause, Weakening } from '../finding.ts';
import { type IsHarmless, weakeningOf } from './options.ts';
import { gainedRuns, isLive, type ScriptRuns, type ToolRun } from './runs.ts';
import type { Switch } from './scripts.ts';

/** Scripts that are not there to check. */
const NO_CHECK =
  /(^|[^a-z])(dev|start|serve|watch|fix|release|publish|deploy|docs?|update|debug|clean|bench|prepare|install|ui)([^a-z]|$)|^(format|fmt)$/i;

/** One script, as it is now. */
interface Outlook {
  /** Undefined if the script is gone. */
  runs?: ToolRun[];
  /** Those of them that it did not have. */
  fresh: ToolRun[];
  /** What other scripts, of any file, have gained. */
  elsewhere: ToolRun[];
  /** The tools that its file still runs. */
  kept: Set<string>;
  /** Its first new line. */
  replacement?: Switch;
  isHarmless: IsHarmless;
}

interface Loss {
  cause: Cause<'check'>;
  by?: Switch;
}

/** `gained` are the runs that any script of the change has gained. */
export function compareScripts(
  before: ScriptRuns,
  after: ScriptRuns,
  gained: ToolRun[],
  isHarmless: IsHarmless,
): Weakening[] {
  const kept = new Set([...after.values()].flatMap(({ runs }) => runs.filter(isLive).map(({ tool }) => tool)));
  return [...before].flatMap(([name, old]) => {
    const now = after.get(name);
    const staying = new Set(now?.runs.filter(isLive).map(({ identity }) => identity));
    const missing = old.runs.filter((run) => run.kinds.length > 0 && isLive(run) && !staying.has(run.identity));
    if (missing.length === 0 || NO_CHECK.test(name)) return [];

    const own = gainedRuns(old.runs, now?.runs);
    const oldIdentities = new Set(old.runs.map(({ identity }) => identity));
    const oldTexts = new Set(old.script.commands.map(({ text }) => text));
    const outlook: Outlook = {
      runs: now?.runs,
      fresh: now?.runs.filter(({ identity }) => !oldIdentities.has(identity)) ?? [],
      elsewhere: gained.filter(({ command }) => !own.some((run) => run.command === command)),
      kept,
      replacement: now?.script.commands.find(({ text }) => !oldTexts.has(text)),
      isHarmless,
    };
    return missing.flatMap((was): Weakening[] => {
      const { cause, by } = lossOf(was, outlook) ?? {};
      const line = by?.line ?? (now ?? old).script.line;
      return cause ? [{ kind: 'check', cause, name, line, was: was.command.text, now: by?.text }] : [];
    });
  });
}

function lossOf(was: ToolRun, outlook: Outlook): Loss | undefined {
  const { runs, fresh, elsewhere, isHarmless } = outlook;
  const same = runs?.find(({ identity }) => identity === was.identity);
  const successors = same ? [same] : fresh.filter(({ tool }) => tool === was.tool);
  const next = successors.find(isLive);
  if (!successors[0]) return lossOfTool(was, outlook);
  if (!next) return elsewhere.some(({ identity }) => identity === was.identity) ? undefined : disarmed(successors[0]);

  const cause = weakeningOf(was.program, was.args, next.args, isHarmless);
  // One run that became two, each with a part of the tests.
  const isSplit =
    successors.length > 1 ||
    elsewhere.some((run) => run.tool === was.tool && run.identity !== was.identity && run.identity !== next.identity);
  return cause && !(cause === 'narrowed' && isSplit) ? { cause, by: next.command } : undefined;
}

function disarmed({ off, tolerated }: ToolRun): Loss {
  return off ? { cause: 'switched_off', by: off } : { cause: 'cannot_fail', by: tolerated };
}

/** The script no longer runs this tool at all. */
function lossOfTool(
  was: ToolRun,
  { runs, fresh, elsewhere, kept, replacement, isHarmless }: Outlook,
): Loss | undefined {
  const isOnlyBuild = was.kinds.every((kind) => kind === 'build');
  const wentWithFile = [...was.tool.split(' '), ...was.args].some(
    (word) => /^[^-].*[./]/.test(word) && isHarmless(word, true),
  );
  if (isOnlyBuild || wentWithFile || (!runs && kept.has(was.tool))) return undefined;

  const isAlike = ({ kinds }: ToolRun) =>
    kinds.some((kind) => was.kinds.includes(kind) || (kind === 'build' && was.kinds.includes('types')));
  const heirs = fresh.filter((run) => isLive(run) && (run.unknown || isAlike(run)));
  const [heir] = heirs;
  // `npm run test:unit` in place of `npm test`.
  const isPart =
    heirs.length === 1 && heir?.tool.startsWith(`${was.tool}:`) && !/:(ci|all|cov\w*|run)$/.test(heir.tool);
  if (heir && isPart && !elsewhere.some(isAlike)) return { cause: 'narrowed', by: heir.command };
  // A script that is left with nothing to run is not made good by another.
  if (heir || elsewhere.some((run) => (runs?.length === 0 ? false : run.tool === was.tool || isAlike(run))))
    return undefined;
  const unarmed = fresh.find(isAlike);
  return unarmed ? disarmed(unarmed) : { cause: 'dropped', by: replacement };
}
