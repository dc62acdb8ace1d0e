import type { Runner } from '../runner.ts';

export const PYTHON: Runner[] = [
  {
    name: 'pytest',
    kinds: ['tests'],
    summary: [
      /^(?:=+ )?((?:\d+ [a-z ]{5,16}, ){0,9}\d+ (?:subtests )?(?:x?passed|x?failed|skipped|deselected|warnings?|errors?|rerun)) in [\d.]+(?:s| seconds)\b/,
    ],
    failure: [
      /^(?:FAIL Required test coverage|ERROR: Coverage failure|Coverage failure:) /,
      /^!+ (?:Interrupted:|KeyboardInterrupt|_pytest\.outcomes\.Exit:) /,
    ],
    errors: [/^(?:FAILED|ERROR) \S+\.py\b/, /^INTERNALERROR>/, /^ERROR: (?:file or directory )?not found: /],
    noTests: [/^(?:=+ )?no tests ran in /],
  },
  {
    name: 'unittest',
    kinds: ['tests'],
    summary: [/^(Ran \d+ tests? in [\d.]+s\n(?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?)$/],
    failure: [/^FAILED \((?:failures|errors|skipped|expected failures|unexpected successes)=/],
    noTests: [/^NO TESTS RAN/],
  },
  {
    name: 'tox',
    kinds: [],
    summary: [/^congratulations :\)/],
    failure: [/^evaluation failed :\(/, /^nox > Session .* failed/],
  },
  {
    name: 'mypy',
    kinds: ['types', 'lint'],
    summary: [/^Success: no issues found in /],
    failure: [/^Found [1-9]\d* errors? in \d+ files? \(/],
    errors: [/^\S+\.pyi?:\d+: error: /, /^mypy: (?:can't|error:) /],
  },
  {
    name: 'pyright',
    kinds: ['types', 'lint'],
    summary: [/^0 errors, \d+ warnings?, \d+ (?:information|note)/],
    failure: [/^[1-9]\d* errors?, \d+ warnings?, \d+ (?:information|note)/],
  },
  {
    name: 'ruff',
    kinds: ['lint'],
    summary: [/^All checks passed!/, /^Found \d+ errors? \(\d+ fixed, 0 remaining/, /^\d+ files? already formatted$/],
    failure: [/^Found \d+ errors? \(\d+ fixed, [1-9]/, /^\d+ files? would be reformatted/, /^ruff failed/],
    errors: [/^\[\*\] \d+ fixable with /],
  },
  { name: 'ty', kinds: ['types', 'lint'], errors: [/^error\[[a-z-]+\]/] },
  { name: 'black', kinds: ['lint'], summary: [/^\d+ files? would be left unchanged/], failure: [/^Oh no! 💥/] },
  { name: 'flake8', kinds: ['lint'], errors: [/^\S+\.py:\d+:\d+: [A-Z]+\d+:? /] },
  { name: 'pylint', kinds: ['lint'], summary: [/^Your code has been rated at 10\.00\/10/] },
  { name: 'pre-commit', kinds: ['lint'], failure: [/^.*\.\.\.Failed$/] },
  {
    name: 'mkdocs',
    kinds: ['build'],
    summary: [/^INFO +- +Documentation built in /],
    failure: [/^Aborted with \d+ warnings in strict mode/],
  },
  { name: 'build', kinds: ['build'], summary: [/^Successfully built \S+\.(?:whl|tar\.gz)/] },
];
