// The JVM, .NET and Dart.
import type { Runner } from '../runner.ts';

export const MANAGED: Runner[] = [
  {
    name: 'surefire',
    kinds: ['tests'],
    // A class's own line goes on with its time.
    summary: [/^(?:\[[A-Z]+\] )?(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+)(?:, Flakes: \d+)?$/],
    perPackage: true,
    noTests: [/^\[INFO\] (?:No tests to run|Tests are skipped)\./],
  },
  {
    name: 'maven',
    kinds: [],
    summary: [/^\[INFO\] BUILD SUCCESS$/],
    failure: [
      /^\[INFO\] BUILD FAILURE/,
      /^\[ERROR\] (?:Failed to execute goal |\[Help \d\] |Re-run Maven |mvn <args> -rf )/,
    ],
  },
  {
    name: 'gradle test',
    kinds: ['tests'],
    // Gradle counts tests only when some have failed.
    summary: [/^(\d+ tests? completed, \d+ failed.*)/],
    noTests: [/^> Task \S*:test (?:NO-SOURCE|SKIPPED)/],
    ranElsewhere: [/^> Task \S*[tT]est(?: UP-TO-DATE| FROM-CACHE)?$/],
  },
  {
    name: 'gradle',
    kinds: [],
    summary: [/^BUILD SUCCESSFUL(?: in \d|$)/],
    failure: [/^BUILD FAILED/, /^FAILURE: Build (?:failed|completed with)/],
  },
  {
    name: 'sbt',
    kinds: [],
    summary: [/^\[success\] (?:Total|elapsed) time: /],
    failsLater: true,
    failure: [/^\[error\] (?:Total|elapsed) time: /],
    noTests: [/^\[info\] No tests (?:to run|were executed)/],
    ranElsewhere: [/^\[info\] (?:All tests passed|Passed: Total [1-9])/],
  },
  {
    name: 'vstest',
    kinds: ['tests'],
    summary: [
      /^(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, Skipped: +\d+)/,
      /^Test Run (?:Successful|Failed)\.\n(Total tests: \d+(?:\n(?:Passed|Failed|Skipped): \d+){0,3})/,
    ],
    perPackage: true,
    // Nothing at the end repeats an earlier project's failure.
    opening: /^Determining projects to restore/,
    failure: [/^Test Run (?:Failed|Aborted)/, /^The active test run was aborted/],
    noTests: [/^No test (?:is available in|matches the given testcase filter) /],
  },
  {
    name: 'dotnet test',
    kinds: ['tests'],
    summary: [
      /^Test summary: (total: \d+[,;] failed: \d+[,;] succeeded: \d+[,;] skipped: \d+)/,
      /^(total: \d+\nfailed: \d+\nsucceeded: \d+\nskipped: \d+)/,
    ],
    failure: [/^Test run summary: Failed!/],
  },
  {
    name: 'msbuild',
    kinds: ['build', 'lint', 'types'],
    summary: [/^Build succeeded(?:\.$| in | with \d+ warning)/, /^0 Error\(s\)$/],
    failure: [/^Build (?:FAILED\.|failed with \d+ error)/, /^[1-9]\d* Error\(s\)$/],
    errors: [/^.*: error [A-Z]{2,6}\d+: /],
  },
  {
    name: 'dart test',
    kinds: ['tests'],
    summary: [/^\d+:\d\d \+[1-9]\d*(?: ~\d+)?: All (?:other )?tests passed!/],
    failure: [/^\d+:\d\d \+\d+.*: Some tests failed/],
    noTests: [/^No tests (?:ran\.|match )/, /^\d+:\d\d \+0 ~\d+: All tests skipped/],
  },
  { name: 'dart analyze', kinds: ['lint', 'types'], summary: [/^No issues found!/], errors: [/^error [•-] /] },
];
