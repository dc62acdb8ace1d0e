// Ruby, PHP, Elixir, Perl and the shell.
import type { Runner } from '../runner.ts';

export const SCRIPTING: Runner[] = [
  {
    name: 'rspec',
    kinds: ['tests'],
    summary: [/^(\d+ examples?, \d+ failures?.*)/],
    failure: [/^Failed examples:$/, /^rspec '?\.\/\S+[:[]\d/, /^SimpleCov failed with exit/],
  },
  {
    name: 'minitest',
    kinds: ['tests'],
    summary: [/^(\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors.*)/],
  },
  {
    name: 'rubocop',
    kinds: ['lint'],
    summary: [/^[1-9]\d* files? inspected, no offenses detected/],
    // Offences that it has corrected, or that are under its fail level, are no failure.
    errors: [/^\d+ files? inspected, \d+ offenses? detected(?!.* corrected)/],
  },
  {
    name: 'phpunit',
    kinds: ['tests'],
    summary: [/^OK \((\d+ tests?), \d+ assertions?\)/, /^(Tests: \d+, Assertions: \d+.*)/],
    failure: [/^(?:FAILURE|ERROR)S!$/],
    noTests: [/^No tests executed!/],
  },
  { name: 'pest', kinds: ['tests'], summary: [/^Tests: +(\d+ [a-z].*) \(\d+ assertions?\)$/] },
  {
    name: 'phpstan',
    kinds: ['lint', 'types'],
    summary: [/^\[OK\] No errors/],
    failure: [/^\[ERROR\] Found \d+ errors?/],
  },
  {
    name: 'exunit',
    kinds: ['tests'],
    // The second form is Elixir 1.20's.
    summary: [
      /^((?:\d+ (?:doctests?|propert(?:y|ies)|tests?|features?), ){1,4}\d+ failures?(?:, \d+ [a-z ]+){0,4})/,
      /^Result: (\d+ passed)(?:$|,| \()/,
    ],
    failure: [
      /^Result: \d+\/\d+ passed/,
      /^Failed: \d+ (?:doctest|test|propert)/,
      /^Coverage test failed, threshold not met/,
    ],
    errors: [/^== Compilation error in file /],
    noTests: [/^There are no tests to run/, /^All tests have been excluded/],
  },
  {
    name: 'prove',
    kinds: ['tests'],
    summary: [/^Result: PASS$/],
    failure: [/^Result: FAIL$/],
    noTests: [/^Result: NOTESTS$/],
  },
  {
    name: 'home-made linters',
    kinds: ['lint', 'types'],
    summary: [/^(?:[^:\n]{1,40}: +)?0 error(?:s|\(s\)), \d+ warning(?:s|\(s\))?\.?$/],
    failsLater: true,
  },
  { name: 'shellcheck', kinds: ['lint'], errors: [/^\^-*\^? SC\d+ /, /^https:\/\/www\.shellcheck\.net\/wiki\//] },
];
