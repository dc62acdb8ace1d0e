import { expect, test } from 'vitest';
import { matchCheck } from '../../src/shell/check.ts';
import { classify } from '../../src/shell/classify.ts';
import { displayCommand } from '../../src/shell/display.ts';
import { neverEnds } from '../../src/shell/endless.ts';
import { masksFailure } from '../../src/shell/masking.ts';
import { commandKey, unmaskedLine } from '../../src/shell/rewrite.ts';
import { storedCommand } from '../../src/shell/stored.ts';

const facts = (line, shell) => {
  const { kind, writes, git, removes, checks } = classify(line, shell);
  const masked = masksFailure(line, shell);
  return { kind, masked, writes, git, removes, checks: checks.map(({ text, args, ...rest }) => rest) };
};

test.each([
  ['npm test 2>&1 | Select-Object -Last 20', 'npm test 2>&1 | tail -20'],
  ['npm.cmd test *>&1 | select -first 5', 'npm test 2>&1 | head -5'],
  ['npx tsc 2>&1 | Out-String', 'npx tsc 2>&1 | cat'],
  ['npm test | Select-String -Pattern "fail|pass"', 'npm test | grep -iE "fail|pass"'],
  ['npm test | Where-Object { $_ -match "a;b" }', 'npm test | sort'],
  ['npm test | Select-String -NotMatch fail', 'npm test | sort'],
  ['.\\.venv\\Scripts\\Activate.ps1; pytest', 'source .venv/bin/activate; pytest'],
  ['npm test | Select-Object -Skip 2 -Last 5', 'npm test | sed 1d'],
  ['npm test | Out-Null', 'npm test | cat >/dev/null'],
  ['npm test 2>$null', 'npm test 2>/dev/null'],
  ['npm test *> log; Get-Content log -Tail 5', 'npm test &> log; tail -5 log'],
  ['npm test 2>&1 | Tee-Object -FilePath log', 'npm test 2>&1 | tee log'],
  ['Set-Location -Path .\\web\\app; npm test', 'cd web/app; npm test'],
  ['cd "C:\\My Work\\app" && .\\gradlew.bat test', 'cd "C:/My Work/app" && ./gradlew test'],
  ["& 'C:\\Program Files\\Python\\python.exe' -m pytest", 'python -m pytest'],
  ["$env:CI = '1'; $env:A='b'\r\nnpm test `\r\n -- a # again", 'export CI=1 A=b; npm test -- a'],
  ['npm test; Write-Host "exit: $LASTEXITCODE"', 'npm test; echo "exit: $?"'],
  ['npm test; exit $LASTEXITCODE', 'npm test; exit $?'],
  ['tsc; if ($LASTEXITCODE -ne 0) { exit 1 }; npm test', 'tsc; if [ $? -ne 0 ]; then exit 1; fi; npm test'],
  ['tsc; if ($?) { npm test }', 'tsc; if [ $? -eq 0 ]; then npm test; fi'],
  ['$out = npm test 2>&1; $out | Select-Object -Last 3', 'out=$(npm test 2>&1); echo "$out" | tail -3'],
  ['foreach ($a in $b) { npm test }', 'for a in $b; do npm test; done'],
  ['Get-ChildItem -Recurse src | Select-String a; Get-Content -Raw a.md', 'ls src | grep a; cat a.md'],
  ['(Get-Content a.md).Count', 'cat a.md'],
  ['Remove-Item -Recurse -Force specs\\a', 'rm -rf specs/a'],
  ['(Get-Content a) -replace "a", "b" | Set-Content a', 'cat a | tee a'],
  ['"text" | Out-File -Encoding utf8 a', 'echo text | cat > a'],
  ['git stash; git pull', 'git stash; git pull'],
])('%j reads as %j', (line, bash) => expect(facts(line, 'powershell')).toEqual(facts(bash)));

test.each([
  ['if (Remove-Item a) { ls }'],
  ['Get-ChildItem | Where-Object { Remove-Item $_ }'],
  ['Get-ChildItem | ForEach-Object { $_.Delete() }'],
  ['$file.Delete()'],
  ['Set-Content -Path a -Value b'],
  ["[IO.File]::WriteAllText('a', 'b')"],
  ['(Get-Item a).Delete()'],
  ['Get-Content a | Out-File -Encoding utf8 b'],
])('%j may write', (line) => expect(classify(line, 'pwsh').writes).toBe('before'));

test('a line of cmd, and one inside a bash line, are read too', () => {
  expect(facts('cd /d web & npm test 2>nul', 'cmd')).toEqual(facts('cd web; npm test 2>/dev/null'));
  expect(facts('pwsh -NoProfile -Command "npm test | Select-Object -Last 5"')).toEqual(facts('npm test | tail -5'));
});

test('a line is cited, matched and unmasked', () => {
  const line = 'cd web; npm test 2>&1 | Select-Object -Last 20';
  expect(commandKey(line, 'pwsh')).toBe('cd web; npm test');
  expect(matchCheck(line, 'npm test', 'pwsh')).toBe('piped');
  expect(facts(unmaskedLine(line, 'pwsh'), 'pwsh')).toMatchObject({ masked: false, checks: [{ folder: 'web' }] });
  expect(unmaskedLine("$env:CI='1'; npm test | Out-Null", 'pwsh')).toMatch(/^\$env:CI=.*npm test$/);
  expect(neverEnds('Get-Content log -Wait', 'pwsh')).toBe(true);
});

test.each([
  '$env:API_KEY="x hunter2"; npm test',
  "$env:A = 'hunter2'; npm test",
  "$a = 'it''s hunter2'; npm test",
  "Set-Content a @'\nhunter2\n'@; npm test",
  'Invoke-RestMethod a -Headers @{ Authorization = "Bearer hunter2" }; npm test',
  'Connect-Thing -Password hunter2; npm test',
  "ConvertTo-SecureString 'hunter2' -AsPlainText; npm test",
  "[Environment]::SetEnvironmentVariable('API_KEY', 'hunter2'); npm test",
])('%j is stored and shown without its secret', (line) => {
  const stored = storedCommand(line, 'pwsh');
  expect(stored + displayCommand(stored)).not.toContain('hunter2');
  expect(storedCommand(stored, 'pwsh')).toBe(stored);
  expect(facts(stored, 'pwsh')).toEqual(facts(line, 'pwsh'));
});
