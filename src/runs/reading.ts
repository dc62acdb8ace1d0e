import type { Check } from '../shell/checks.ts';
import type { Sign } from './signs.ts';
import { END_LENGTH, type PlainText } from './text.ts';

/** An output, as it bears on one check of its line. */
export interface Reading extends PlainText {
  check: Check;
  /** The checks of the line whose output this is. */
  checks: Check[];
  signs: Sign[];
  sight: Sight;
}

/** How much of what a check wrote is in the output. */
interface Sight {
  /** Its first line is there, and is read. */
  start: boolean;
  /** Its last line is there, and nothing is missing from the stretch that leads to it. */
  end: boolean;
  /** Had it written anything, some of that would be there. */
  silence: boolean;
  /** Whether a `grep` chose the lines, and would have kept one with this text. */
  keeps(text: string): boolean;
  /** The launcher would have closed a failure with a line of its own, and that line would be in sight. */
  launcherTells: boolean;
}

/** Hosts trim blank lines at both ends, so a filter may have cut although this many less than its number are left. */
const TRIMMED = 3;
/** A `head` or `tail` of so few lines may have kept only blank ones. */
const BLANK = 2;

/** These go on after a package has failed, and do not repeat it at the end. */
const FORGETFUL = /^(?:npm .*(?:--workspaces|-ws)\b|bun .*(?:--workspaces|(?:--filter|-F)[ =]\S*\*))/;
/** Not npm, whose scripts fail without a word from it; nor pnpm with a package's program, nor bun with a file. */
const TELLING =
  /^(?:pnpm (?:run|test|build|lint|\w+:\S+)|bun run(?! \S*\.[cm]?[jt]sx?\b)|g?make|just|mise run|task)(?: |$)/;
const SILENCED = / (?:-[sqi](?: |$)|--(?:silent|quiet|reporter|loglevel|ignore-errors))/;

export function sightOf(check: Check, output: string, cut: boolean): Sight {
  const { filter, lines = 0, stderr, grep } = check.output;
  const command = `${check.program} ${check.args.join(' ')}`;
  const forgets = FORGETFUL.test(command);
  const isCounted = filter === 'head' || filter === 'tail';
  const whole = filter === 'none' || (isCounted && isUncut(output, lines, forgets ? 2 * TRIMMED : TRIMMED));
  const isHeardOut = stderr && !cut && !check.timed;
  const end = (whole || (filter === 'tail' && !forgets)) && isHeardOut;
  const folded = (text: string) => (grep?.ignoresCase ? text.toLowerCase() : text);
  return {
    start: (whole || filter === 'head') && output.length <= END_LENGTH,
    end,
    silence: isHeardOut && (filter === 'none' || (isCounted && lines > BLANK)),
    keeps: (text) => stderr && !cut && (grep?.words ?? []).some((word) => folded(text).includes(folded(word))),
    launcherTells: end && TELLING.test(command) && !SILENCED.test(command),
  };
}

function isUncut(output: string, lines: number, trimmed: number): boolean {
  const shown = output.trim();
  return shown === '' ? lines > BLANK : shown.split('\n', lines).length + trimmed < lines;
}
