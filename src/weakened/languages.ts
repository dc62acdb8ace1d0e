// One table a language.
import type { LanguageName } from './files.ts';
import type { Cause } from './finding.ts';
import { type Lexicon, QUOTED, SLASH_COMMENT } from './tokens.ts';

/** A function or a class as a table sees it. Its texts have one space between tokens: `pytest . mark . skip ( )`. */
export interface Declared {
  name: string;
  /** What comes before its body, without its attributes. */
  header: string;
  /** Its decorators, annotations or attributes, without their `@` or brackets. */
  attributes: string[];
}

/** What odd knows of one language and its test runners. Patterns match tokens with one space between them. */
export interface LanguageTable {
  lexicon: Lexicon;
  /** A line break may end a statement. */
  lineEnds: boolean;
  /** A condition is always a boolean, so asserting it is as exact as an equality. */
  typed: boolean;
  /** Whether a function is a test. Absent where tests are calls, as in `it('adds', …)`. */
  isTest?(declared: Declared): boolean;
  /** Whether the runner finds a test, given the file's name and the classes around the test. */
  collects(fileName: string, test: Declared, around: Declared[]): boolean;
  /** The name or an attribute of what runs around each test. */
  hook?: RegExp;
  /** Attributes that keep a test from counting. */
  markers: [RegExp, Cause<'skipped'>][];
  /** Calls that do so, by their dotted name. */
  skipCalls?: [RegExp, Cause<'skipped'>][];

  /** An attribute that says that the test throws. */
  throws?: RegExp;
  /** An attribute that is one row of a table. */
  row?: RegExp;
  /** An attribute that holds or names a whole table. */
  table?: RegExp;
  /** The dotted name of a call that fails the test. */
  fails: RegExp;
  /** What a `catch` must name to catch a failed assertion. */
  catchesFailure?: RegExp;
}

const either = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));
const hasAttribute = ({ attributes }: Declared, pattern: RegExp) =>
  attributes.some((attribute) => pattern.test(attribute));

const javascript: LanguageTable = {
  // A quote right after a letter is an apostrophe in JSX.
  lexicon: { comment: SLASH_COMMENT, string: new RegExp(`(?<!\\w)(?:${QUOTED.source})`), templates: true },
  lineEnds: true,
  typed: false,
  collects: (fileName) => /(^|[._-])(test|spec|cy)s?\.\w+$|^test[-_]/.test(fileName),
  markers: [
    [
      /(^| \. )(skip|todo|fixme|ignore|skipIf|runIf|if|return|x(it|test|describe|context|specify))\b(?! : false$)/,
      'skip',
    ],
    [/(^| \. )(only|fit|fdescribe)\b(?! : false$)/, 'only'],
    [/(^| \. )(fails|failing|fail|expectFailure)\b(?! : false$)/, 'expected_failure'],
  ],
  skipCalls: [
    [/^((this|t|ctx|context|test|testInfo)\.(skip|todo|fixme)|skip|pending)$/, 'skip'],
    [/^test\.fail$/, 'expected_failure'],
  ],
  fails: /^((assert|expect|t|done)\.(fail|unreachable)|fail)$/,
  catchesFailure: /^/,
};

const python: LanguageTable = {
  lexicon: {
    comment: /#.*/,
    string: either(
      /[rRbBfFuU]{0,2}"""(?:\\[\s\S]|[^\\])*?(?:"""|\\?$)/,
      /[rRbBfFuU]{0,2}'''(?:\\[\s\S]|[^\\])*?(?:'''|\\?$)/,
      new RegExp(`[rRbBfFuU]{0,2}(?:${QUOTED.source})`),
    ),
    indents: true,
  },
  lineEnds: true,
  typed: false,
  isTest: (declared) => declared.name.startsWith('test') && !hasAttribute(declared, /\bfixture\b/),
  collects: (fileName, _, around) =>
    /^test|_tests?\.py$/.test(fileName) &&
    around.every((owner) => /^class (Test|\S+ \( (?!object \)|\)))/.test(owner.header)) &&
    !around.some((owner) => hasAttribute(owner, /^__test__ = False/)),
  hook: /^(setUp|tearDown|asyncSetUp|setup_|teardown_)|\bautouse = True/,
  markers: [
    [/^(\w+ \. )*(skip\w*|importorskip)\b|\bmark \. skip|^__test__ = False/, 'skip'],
    [/\b(xfail|expectedFailure)\b/, 'expected_failure'],
  ],
  skipCalls: [
    [/^(pytest\.(skip|importorskip)|self\.skipTest|(unittest\.)?SkipTest)$/, 'skip'],
    [/^pytest\.xfail$/, 'expected_failure'],
  ],
  table: /^(\w+ \. )*(parametrize|parameterized|expand|data) \(/,
  fails: /^(self|pytest)\.fail$/,
  catchesFailure: /^$|\b(Exception|BaseException|AssertionError)\b/,
};

const go: LanguageTable = {
  lexicon: { comment: SLASH_COMMENT, string: either(/`[^`]*`?/, QUOTED) },
  lineEnds: true,
  typed: true,
  isTest: ({ name }) => /^(Test|Fuzz)(?![a-z])/.test(name),
  collects: (fileName) => /^[^_.].*_test\.go$/.test(fileName),
  hook: /^(Setup|TearDown)(Test|Suite)$/,
  markers: [],
  skipCalls: [[/\.Skip(f|Now)?$/, 'skip']],
  fails: /^(t|tt|tb|b|f|c|st|\w+\.[tT])\.(Error|Fatal|Fail)(f|Now)?$|^(assert|require)\.Fail|^panic$/,
};

const rust: LanguageTable = {
  lexicon: {
    comment: SLASH_COMMENT,
    string: either(
      ...['###', '##', '#', ''].map((hashes) => new RegExp(`b?r${hashes}"[\\s\\S]*?(?:"${hashes}|$)`)),
      /b?"(?:\\[\s\S]|[^"\\])*"?/,
      /b?'(?:\\.[^'\n]{0,8}|[^'\\\n]|[\ud800-\udbff].)'/,
    ),
  },
  lineEnds: false,
  typed: true,
  isTest: (declared) => hasAttribute(declared, /^(\w+ :: )*(\w+_test|test|rstest|test_case|quickcheck|proptest)\b/),
  collects: () => true,
  markers: [[/^ignore\b|^cfg_attr \(.*\bignore\b|^cfg \((?! test \))/, 'skip']],
  throws: /^should_panic\b/,
  row: /^(case|test_case)\b.*\(/,
  fails: /^(panic|unreachable|bail)$/,
};

const java: LanguageTable = {
  lexicon: { comment: SLASH_COMMENT, string: either(/"""[\s\S]*?(?:"""|$)/, QUOTED) },
  lineEnds: false,
  typed: true,
  isTest: (declared) =>
    hasAttribute(
      declared,
      /^(\w+ \. )*(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property|Theory)\b/,
    ) ||
    (/^public void test\w* \( \)/.test(declared.header) && declared.attributes.length === 0),
  collects: (fileName, test, [outer, ...inner]) =>
    /^Test|(Tests?|TestCase|IT)\.java$/.test(fileName) &&
    !/\b(private|static)\b/.test(test.header) &&
    (test.attributes.length > 0 || /\bextends\b/.test(outer?.header ?? '')) &&
    inner.every((owner) => hasAttribute(owner, /^Nested\b/) || /\bstatic\b/.test(owner.header)),
  hook: /^(Before|After)(Each|All|Class|Method)?$/,
  markers: [[/^(\w+ \. )*(Disabled\w*|Enabled\w+|Ignore)\b|^Test \(.*\benabled = false/, 'skip']],
  skipCalls: [
    [/(^|\.)(assume(True|False|That|NotNull)|SkipException|TestAbortedException)\b|^(Assumptions\.)?abort$/, 'skip'],
  ],
  throws: /^Test \(.*\bexpected(Exceptions)? =/,
  table: /^(Csv|Value|Method|Enum|Field)Source\b/,
  fails: /^((Assert|Assertions)\.)?fail$/,
  catchesFailure: /\b(Throwable|Error|Assertion\w*Error)\b/,
};

const csharp: LanguageTable = {
  lexicon: {
    comment: either(
      SLASH_COMMENT,
      /#(?:region|endregion|pragma|nullable).*/,
      /#if false\b[\s\S]*?(?:#endif|#else|$)/,
      /#(?:if|elif|else|endif).*/,
    ),
    string: either(/\$*"""[\s\S]*?(?:"""|$)/, /(?:\$?@|@\$)"(?:""|[^"])*"?/, new RegExp(`\\$?(?:${QUOTED.source})`)),
  },
  lineEnds: false,
  typed: true,
  isTest: (declared) =>
    hasAttribute(declared, /^(\w+ \. )*(\w*(Fact|Theory|TestMethod)|Test|TestCase|TestCaseSource)\b/),
  collects: (_, test, around) =>
    /\bpublic\b/.test(test.header) &&
    (!hasAttribute(test, /^(Fact|Theory)\b/) ||
      around.every(({ header }) => /\b(public|partial|namespace)\b/.test(header))) &&
    (!hasAttribute(test, /TestMethod\b/) || around.some((owner) => hasAttribute(owner, /^TestClass\b/))),
  hook: /^(SetUp|TearDown|OneTimeSetUp|TestInitialize|TestCleanup)$/,
  markers: [[/^(Ignore|Explicit)\b|\b(Skip|Ignore|IgnoreReason) = "|\bExplicit = true/, 'skip']],
  skipCalls: [
    [/^(Assert\.(Ignore|Inconclusive|Skip\w*)|Skip\.If(Not)?|Assume\.That)$/, 'skip'],
    [/^Assert\.Pass$/, 'early_return'],
  ],
  throws: /^ExpectedException\b/,
  row: /^(InlineData|TestCase|DataRow) \(/,
  table: /^(MemberData|TestCaseSource|DynamicData) \(/,
  fails: /^Assert\.Fail$/,
  catchesFailure: /^$|\b(Exception|Xunit\w*Exception|Assert\w*Exception|EqualException)\b/,
};

export const LANGUAGE_TABLES: Record<LanguageName, LanguageTable> = { javascript, python, go, rust, java, csharp };

/** Words of a condition that asks which system, processor or runtime this is. */
export const PLATFORM =
  /windows|win32|\bwin\b|[a-z_]win\b|linux|darwin|mac_?os|\bosx\b|is_?mac|unix|posix|was[mi]|emscripten|apple|android|is_?ios|solaris|\baix\b|jython|\bmiri\b|platform|\bgo(os|arch)\b|\barch\b|target_|\bos ?\. ?(name|type|EOL|arch)\b|On(Os|Jre)\b|JreRange|OperatingSystem|version_info|\bversions?\b|node_?(major|version)|\bpypy\b|\bpy3\d|is_?(bun|deno)\b|get(e?uid)|browserName|bsd\b|\bcgo\b|\bgo1\.\d/i;
