// Go, Rust, C, C++, Swift and their build tools.
import type { Runner } from '../runner.ts';

export const NATIVE: Runner[] = [
  {
    name: 'go test',
    kinds: ['tests'],
    summary: [/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*\[no tests to run\])/],
    perPackage: true,
    failure: [/^FAIL(?:\t| +\S+ +(?:[\d.]+s$|\[(?:build|setup) failed\]))/],
    errors: [/^--- FAIL: /, /^FAIL$/],
    noTests: [/^ok\s.*\[no tests to run\]/, /^\?\s.*\[no test files\]/],
    // Verbose output that begins in the middle of a package has lost its start.
    ranElsewhere: [/^--- PASS: /, /^(?<!\n)(?:PASS\n)?ok\s.*\n(?:\?.*\n){0,9}testing: warning: /],
  },
  { name: 'gotestsum', kinds: ['tests'], summary: [/^DONE (\d+ tests?\b.*) in \d/] },
  {
    name: 'ginkgo',
    kinds: ['tests'],
    summary: [/^Test Suite Passed$/],
    failure: [/^Test Suite Failed$/],
  },
  { name: 'go', kinds: ['build', 'lint', 'types'], errors: [/^(?:vet: )?\S+\.go:\d+:\d+: /] },
  {
    name: 'golangci-lint',
    kinds: ['lint'],
    summary: [/^0 issues\.$/],
    failure: [/^[1-9]\d* issues:$/],
    errors: [/^level=error msg=/, /^\* [a-z\d]+: [1-9]\d*$/],
  },
  {
    name: 'cargo test',
    kinds: ['tests'],
    summary: [/^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed(?:; \d+ ignored)?)/],
    perPackage: true,
    failure: [/^error: (?:(?:doc)?test failed|\d+ targets? failed)/],
    errors: [/^test .* \.\.\. FAILED$/],
  },
  {
    name: 'nextest',
    kinds: ['tests'],
    summary: [/^Summary \[ *[\d.]+s\] [\d/]+ tests? run: (.*)/],
    failure: [/^error: test run failed/],
    noTests: [/^error: no tests to run/],
  },
  {
    name: 'cargo',
    kinds: ['build', 'lint', 'types'],
    summary: [/^Finished .* target\(s\) in \d/],
    errors: [/^error(?:\[E\d+\]:|: could not compile) /, /^Diff in .*:\d+:$/],
  },
  {
    name: 'ctest',
    kinds: ['tests'],
    summary: [/^\d+% tests passed(,? (?:\d+ tests? failed )?out of \d+)/],
    failure: [/^The following tests FAILED:/, /^Errors while running CTest/],
    noTests: [/^No tests were found!!!/],
  },
  {
    name: 'googletest',
    kinds: ['tests'],
    summary: [/^\[ {2}PASSED {2}\] (\d+ tests?)\./, /^(\d+ FAILED) TESTS?$/],
    failsLater: true,
    failure: [/^\[ {2}FAILED {2}\] \d+ tests?, listed below/],
  },
  {
    name: 'catch2',
    kinds: ['tests'],
    summary: [/^All tests passed \(\d+ assertions? in (\d+ test) cases?\)/],
    failure: [/^(?:test cases|assertions): .*\| +[1-9]\d* failed(?! as expected)/],
  },
  {
    name: 'cmake',
    kinds: ['build'],
    summary: [/^\[100%\] Built target /],
    failsLater: true,
    errors: [/^CMake Error/],
  },
  {
    name: 'docker build',
    kinds: ['build'],
    summary: [/^#\d+ (?:naming to|writing image) .* done$/, /^#\d+ DONE [\d.]+s\nView build details: /],
    failsLater: true,
  },
  {
    name: 'bazel',
    kinds: [],
    summary: [/^Executed \d+ out of \d+ tests?: \d+ tests? pass(?:es)?\.$/, /^INFO: Build completed successfully/],
    failure: [/^Executed \d+ out of \d+ tests?: .*fail/, /^(?:ERROR|FAILED): Build did NOT complete/],
    noTests: [/^ERROR: No test targets were found/],
  },
  {
    name: 'XCTest',
    kinds: ['tests'],
    // The line is written for each suite too, but the whole run's is the one that counts.
    summary: [/^Test Suite '(?:All|Selected) tests' \w+ at .*\nExecuted (\d+ tests?, with .*failures?) /],
    failsLater: true,
    failure: [/^Executed \d+ tests?, with (?:\d+ tests? skipped and )?[1-9]\d* failure/],
  },
  {
    name: 'Swift Testing',
    kinds: ['tests'],
    summary: [/^\S+ +Test run with (\d+ tests?) (?:in \d+ suites? )?passed after /],
    // It runs after XCTest, whose failures it does not repeat.
    opening: /^Executed \d+ tests?, with /,
    failure: [/^\S+ +Test run with .* failed after /],
  },
  {
    name: 'swiftlint',
    kinds: ['lint'],
    summary: [/^Done linting! Found 0 violations/],
    failure: [/^Done linting! .* [1-9]\d* serious/],
  },
  { name: 'swift build', kinds: ['build'], summary: [/^(?:Build|Compiling) complete!/], failsLater: true },
  {
    name: 'xcodebuild',
    kinds: [],
    summary: [/^\*\* (?:BUILD|TEST) SUCCEEDED \*\*/],
    failure: [/^\*\* (?:BUILD|TEST) FAILED \*\*/, /^The following build commands failed:/, /^\(\d+ failures?\)$/],
  },
  {
    name: 'compilers',
    kinds: ['build', 'lint', 'types'],
    errors: [/^(?!\S+_test\.go:)\S+:\d+: (?:fatal )?error\b/, /^\S+:\d+:\d+ - error: /],
  },
];
