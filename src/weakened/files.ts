// Every edit asks this file, so it imports nothing.

const LANGUAGES = {
  javascript: /\.[cm]?[jt]sx?$/,
  python: /\.py$/,
  go: /\.go$/,
  rust: /\.rs$/,
  java: /\.java$/,
  csharp: /\.cs$/,
};
export type LanguageName = keyof typeof LANGUAGES;

const TEST_FILES: Record<LanguageName, RegExp> = {
  javascript: /(^|\/)(tests?|specs?|__tests__|e2e)\/|(^|[/._-])(test|spec|cy)s?\.\w+$|(^|\/)test[-_][^/]*$/,
  python: /(^|\/)(tests?\/|testing\/|test[^/]*$|conftest\.py$)|_tests?\.py$/,
  go: /_test\.go$/,
  // Rust keeps unit tests inside the source.
  rust: /$/,
  java: /(^|\/)(tests?|[a-z]+Test)\/|(^|\/)Test[^/]*$|(Tests?|TestCase|IT)\.java$/,
  csharp: /(Tests?|Specs?|\btests?)[./]|(Facts|Fixture|Should)\.cs$/,
};

/** The formats that scripts and settings come in, by the file's name. */
const CHECK_FILES = {
  package: /^(package\.json|deno\.jsonc?)$/,
  make: /^((GNU)?[Mm]akefile|.*\.mk)$/,
  just: /^\.?[Jj]ustfile$/,
  shell: /^((run|ci)[-_]?)?(tests?|checks?|lint|verify|ci)([-_]\w+)?\.(ba)?sh$/,
  code: /^((jest|vitest|vite|playwright|cypress|eslint|ava|karma)\.(\w+\.)?(conf|config|workspace)\.\w+|\.(mocha|nyc|c8|eslint|oxlint)rc(\.(c?js|jsonc?))?|(tsconfig(\.\w+)?|biome|pyrightconfig)\.jsonc?|build\.gradle(\.kts)?|conftest\.py)$/,
  sections:
    /^((pyproject|\.?ruff|Cargo|\.?pytest|tox|bunfig)\.toml|(\.?pytest|tox|\.?mypy)\.ini|setup\.cfg|\.coveragerc|\.flake8|\.?pylintrc)$/,
  yaml: /^\.?(golangci|mocharc|eslintrc|nycrc|codecov)\.ya?ml$/,
  xml: /^(pom\.xml|Directory\.Build\.props|.*\.(csproj|runsettings))$/,
};
export type CheckFormat = keyof typeof CHECK_FILES | 'workflow';

const WORKFLOW = /(^|\/)\.github\/workflows\/[^/]+\.ya?ml$/;
/** Other people's code, and sample files that tests read. */
const FOREIGN = /(^|\/)(node_modules|vendor|third_party|site-packages|\.venv|testdata|fixtures|__fixtures__)\//;

/** Whether the file may hold tests, or say how checks are run. */
export function isTestOrCheckFile(path: string): boolean {
  return testLanguageOf(path) !== undefined || checkFormatOf(path) !== undefined;
}

/** Whether the file is code, whose removal may excuse that of a test. */
export function isSourceFile(path: string): boolean {
  return sourceLanguageOf(path) !== undefined || /\.(vue|svelte)$/.test(path);
}

export function sourceLanguageOf(path: string): LanguageName | undefined {
  return firstMatch(LANGUAGES, path);
}

/** The language of a file that may hold tests. */
export function testLanguageOf(path: string): LanguageName | undefined {
  const language = sourceLanguageOf(path);
  return language && TEST_FILES[language].test(path) && !FOREIGN.test(path) ? language : undefined;
}

export function checkFormatOf(path: string): CheckFormat | undefined {
  if (FOREIGN.test(path)) return undefined;
  return WORKFLOW.test(path) ? 'workflow' : firstMatch(CHECK_FILES, path.slice(path.lastIndexOf('/') + 1));
}

function firstMatch<Name extends string>(patterns: Record<Name, RegExp>, text: string): Name | undefined {
  return (Object.keys(patterns) as Name[]).find((name) => patterns[name].test(text));
}
