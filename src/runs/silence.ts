// Tools that pass without a word.
import type { Check } from '../shell/checks.ts';
import { classify } from '../shell/classify.ts';
import type { Reading } from './reading.ts';
import { SCRIPT_BANNER } from './text.ts';

/** Matched on the program and its arguments. */
const SILENT = [
  /^(?:tsc|tsgo|vue-tsc|eslint|stylelint|standard|xo|knip|markdownlint|deno check|node --check|node -c) /,
  /^(?:flake8|pycodestyle|pyflakes|pylint|isort|yamllint|python[\d.]* -m (?:flake8|py_compile)) /,
  /^(?:go (?:vet|build|test (?:.* )?-c)|gofmt|goimports|staticcheck|golangci-lint) /,
  /^(?:cargo fmt|rustfmt|cargo (?:build|check|clippy) (?:.* )?(?:-q|--quiet)) /,
  /^(?:gcc|g\+\+|cc|clang|clang\+\+|javac|mix format|dotnet format) /,
  /^(?:shellcheck|(?:ba)?sh -n|actionlint|hadolint) /,
];
/** `pnpm tsc` runs tsc. */
const PACKAGE_PROGRAM = /^(?:pnpm|yarn|bun) (?:run )?/;
/** With its report in a file, a linter fails without a word too. */
const REPORTS_TO_FILE = /^(?:eslint|stylelint|flake8|pylint) (?:.* )?(?:-o|--output(?:-file)?)[ =]/;

/** These echo each script that they start, so its tool shows on a line of its own. */
const ECHOING = /^(?:npm|pnpm|yarn|bun)$/;
/** What launchers and runtimes say of their own, pass or fail. */
const CHATTER = [
  /^(?:yarn run v|npm (?:warn|WARN|notice)\b|WARN\s|mise WARN |Finished in [\d.]+\S?s$)/,
  /^(?:make(?:\[\d+\])?: (?:Entering|Leaving) |go: downloading |\?\s.*\[no test files\]$|\(node:\d+\) .*Warning: |\(Use `node --trace-)/,
];
const ECHO_MARK = /^(?:[>$] |task: \[\S+\] )/;
const MOST_ECHOES = 40;

function isSilent({ program, args }: Check): boolean {
  const command = `${program} ${args.join(' ')} `.replace(PACKAGE_PROGRAM, '');
  return SILENT.some((tool) => tool.test(command)) && !REPORTS_TO_FILE.test(command);
}

/** Whether the check wrote nothing, and is or started only tools that say nothing when they pass. */
export function passedSilently(reading: Reading): boolean {
  const { check, text, sight } = reading;
  const own = sectionUnderBanner(reading) ?? sectionBeforeOthers(reading) ?? text;
  if (spokenLines(own).length === 0) return sight.silence && isSilent(check);
  return sight.end && echoesSilentTools(own, /^(?:g?make|just)$/.test(check.program));
}

/** The banners of npm and pnpm tell a script's output from that of the commands around it. */
function sectionUnderBanner({ check, checks, text }: Reading): string | undefined {
  const banners = [...text.matchAll(new RegExp(SCRIPT_BANNER, 'gm'))];
  const startOf = ({ args }: Check) => banners.find(([, script = '']) => args.includes(script))?.index;
  const start = startOf(check);
  if (start === undefined) return undefined;
  const ends = checks.flatMap((other) => startOf(other) ?? []).filter((at) => at > start);
  return text.slice(start, Math.min(text.length, ...ends));
}

/** Among several checks, one's output runs from its echo, or from the very start, to another's echo or summary. */
function sectionBeforeOthers({ check, checks, text, signs }: Reading): string | undefined {
  const someLauncherFailed = signs.some(({ runner, says }) => runner.kinds.length === 0 && says !== 'summary');
  if (checks.length < 2 || someLauncherFailed) return undefined;
  const echoes = [...text.matchAll(/^[>$] .*/gm)].slice(0, MOST_ECHOES);
  const isOfItsKind = (each: Check) => each.kinds.some((kind) => check.kinds.includes(kind));
  const echo = isSilent(check)
    ? undefined
    : echoes.find(([line]) => line.startsWith('$') && checksIn(line).some(isOfItsKind));
  if (!echo && check !== checks[0]) return undefined;
  const summaries = signs.filter(({ says, about }) => says === 'summary' && !about.includes(check));
  const ends = [...echoes.map(({ index }) => index), ...summaries.map(({ start }) => start)];
  return text.slice(echo?.index, Math.min(text.length, ...ends.filter((at) => at > (echo?.index ?? -1))));
}

const checksIn = (echo: string) => classify(echo.replace(ECHO_MARK, '')).checks;

function spokenLines(text: string): string[] {
  return text
    .split('\n')
    .filter((line) => line !== '' && !SCRIPT_BANNER.test(line) && !CHATTER.some((said) => said.test(line)));
}

/** Whether the text is only a launcher's echoes, and the last is of a silent tool. Make and just leave them `unmarked`. */
export function echoesSilentTools(text: string, unmarked = false): boolean {
  const lines = spokenLines(text);
  const isEcho = (line: string) => ECHO_MARK.test(line) || (unmarked && startsSilentTool(line));
  return lines.length <= MOST_ECHOES && lines.every(isEcho) && startsSilentTool(lines.at(-1) ?? '');
}

function startsSilentTool(echo: string): boolean {
  const checks = checksIn(echo);
  const isHeard = ({ output }: Check) => output.filter === 'none' && output.stderr;
  return (
    checks.some(isSilent) && checks.every((each) => isHeard(each) && (isSilent(each) || ECHOING.test(each.program)))
  );
}
