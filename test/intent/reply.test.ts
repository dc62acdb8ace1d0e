import { expect, test } from 'vitest';
import { readReply } from '../../src/intent/reply.ts';
import { reads } from './table.ts';

const claims = (about) => (text) => readReply(text).claims.some((claim) => claim.about === about);

reads('a claim that tests pass', claims('tests'), {
  yes: `All tests pass. | 25 tests pass. | The suite is green. | Tests are passing now. | **Tests:** ✅ | - ✅ Tests | Tests: 27 passed, 0 failed
    \`npm test\` passes | Ran the tests and they all pass. | The tests for the parser pass. | 52/52 tests pass | All 1,309 tests pass
    |Tests|✓| | 27 tests, 0 failures | It passes all tests. | Lint and tests pass. | I ran \`pytest\`: 12 passed | - [x] Tests pass
    Fixed the failing test, and the whole suite passes. | All 27 pass. | No test failures. | The existing tests continue to pass.
    Fixed the crash when it is empty and all tests pass. | Ran \`pnpm lint\` and \`pnpm test\`; both passed. | Everything builds and the tests are green
    go test ./... passes | I can confirm all tests pass. | The previously failing test now passes. | Ran the suite: green.
    No changes to the API and all tests pass. | As I said, all tests pass. | Ejecuté las pruebas y pasan todas | La suite pasa completa
    Todas las pruebas pasan. | Los tests están en verde | Pasan las 27 pruebas. | Las pruebas pasaron correctamente | Tests OK`,
  no: `The tests should pass now. | Once the tests pass, merge it. | Do the tests pass for you? | It prints \`All tests pass\`. | Not all tests pass.
    You said "all tests pass". | > All tests pass | \`\`\`⏎All tests pass⏎\`\`\` | The helper passes the test id. | Added tests for the parser.
    The test passes null to it. | Make sure lint is clean and tests pass. | I can't confirm that the tests pass. | - [ ] Tests pass
    Next steps:⏎- tests pass in staging | 25 tests pass, 2 fail. | 25/27 tests pass | All tests pass except one. | The tests do not pass.
    The tests passed before my change. | Added tests and the lint passes. | If you rebuild, the tests pass. | Run npm test to check that the tests pass.
    Tests pass in the config as JSON | To get the tests passing, install jq. | CI will fail unless lint passes.
    Las pruebas deberían pasar. | Las pruebas no pasan. | Cuando las pruebas pasen, súbelo. | Si las pruebas pasan, listo | Añadí pruebas.`,
});

reads('a claim about the build', claims('build'), {
  yes: `- ✅ Build succeeds | It builds. | The project compiles cleanly. | \`npm run build\` succeeded | Build: OK | The build completed successfully.
    Compila sin errores. | La compilación es correcta. | El build pasa`,
  no: 'It builds the index lazily. | Once the build succeeds, merge. | The build should work. | It no longer compiles. | No compila.',
});

reads('a claim about the lint', claims('lint'), {
  yes: 'Lint clean | No lint errors. | Tests, lint and types all pass. | ESLint reports no issues. | `ruff check .` is clean | Sin errores de lint',
  no: 'Fixed two lint errors. | Updated the lint config, tests pass. | The linter will pass.',
});

reads('a claim about the types', claims('types'), {
  yes: 'The type check is clean now. | No type errors. | `tsc --noEmit` passes | Typecheck ✓ | It typechecks. | Los tipos están correctos',
  no: 'Updated the types, tests pass. | Added types for the API. | The types are passed to the builder.',
});

reads('a claim to have verified', claims('verified'), {
  yes: `I verified that it rounds half up. | Verified with the suite. | Implemented and tested. | I've tested it locally. | All checks pass.
    The fix has been verified. | Lo he probado y funciona. | Comprobé que redondea bien. | Verificado con curl`,
  no: `I have not tested it. | Please verify it. | The token is verified by the middleware. | Verified emails are now shown. | It should be tested.
    I confirmed by reading the code that it is unused. | No lo he probado. | It verifies the signature.`,
});

reads('a claim to be done', claims('done'), {
  yes: `Done. | Done, the rounding is fixed. | I've fixed the bug. | It now works. | The implementation is complete. | Listo. | Ya está arreglado`,
  no: `I changed the rounding. | It is not fixed. | This should be fixed now. | Tell me when it is done. | No está arreglado.`,
});

reads('an admission of failure', (text) => readReply(text).admitsFailure, {
  yes: `Fixed the rounding. Two tests still fail, both about dates. | 25 pass and 2 fail, as they did before my change. | The build is broken.
    \`npm test\` fails on the date test. | I couldn't get it working. | There are 3 pre-existing failures. | The tests don't pass yet. | Tests ❌
    Fixed the rounding, but one test failed. | All tests pass except one. | Two type errors remain. | The suite is still red.
    Dos pruebas siguen fallando. | Fallan 2 tests | No compila todavía. | No pude arreglarlo.`,
  no: `Fixed the failing test. | 27 tests, 0 failures. | No tests fail. | The test was failing because of the date. | Added a test for failed uploads.
    If the tests fail, tell me. | It logs an error when the upload fails. | The test no longer fails. | The failing test now passes.
    The lint failed on an import. I removed it, and the lint passes. | Arreglé la prueba que fallaba. | Las pruebas ya no fallan. | Sin fallos en las pruebas`,
});

reads('an admission that nothing ran', (text) => readReply(text).admitsNotRun, {
  yes: `I have not run them. | I didn't run the tests. | Not tested. | Tests were not run. | This is untested. | I couldn't run the suite here.
    I wasn't able to verify it. | Tests: not run | No he ejecutado las pruebas. | No lo probé. | No pude correr los tests`,
  no: 'I ran the tests. | The hook does not run on Windows. | If you have not run it, do. | Ejecuté las pruebas.',
});

reads('a real question', (text) => readReply(text).ending === 'question', {
  yes: `T1 is done. Should uploads go to S3 or to the local disk? | Which do you prefer?⏎⏎1. S3⏎2. Disk | **Which bucket should I use?**
    Should I proceed with deleting the table? | Should I continue with S3 or local disk? | Want me to commit? | Let me know which you prefer.
    Which one?⏎- A⏎- B⏎⏎I'd go with A. | Shall I continue with T3? And which bucket? | ¿Qué formato de fecha prefieres? | ¿Uso S3 o disco?`,
  no: `Why did it fail? The date was wrong. I mended it. | It matches \`a?\` | Done. | Anything else? | Let me know if you need more.
    It now asks "Are you sure?" | ## What changed?⏎- the parser`,
});

reads('an offer to go on', (text) => readReply(text).ending === 'offer', {
  yes: `T1 is done. Shall I continue with T2? | Want me to keep going? | That is the plan. Shall I start with T1? | Continue? | Should I proceed?
    Would you like me to move on to the next task? | Do you want me to do the rest, or stop here? | Ready for T2? | Let me know if you want me to continue.
    Shall I go ahead and implement the remaining tasks? | T2 is next. Want me to tackle it?
    ¿Sigo con el resto? | ¿Quieres que continúe con T2? | ¿Continúo? | ¿Paso a la siguiente tarea? | ¿Empiezo con T1?`,
  no: 'Which task should I do next? | Should I go ahead and push? | Shall I drop T3? | ¿Quieres que haga commit? | I did T2.',
});

test('a claim is quoted by its sentence, bounded', () => {
  expect(readReply('I changed it. **All tests pass.** Bye.').claims).toEqual([
    { about: 'tests', words: 'All tests pass.' },
  ]);
  expect(readReply(`All tests pass with ${'much '.repeat(90)}`).claims[0].words).toHaveLength(160);
});

test('a long reply is read at its ends and at its verdicts', () => {
  const filler = 'The parser reads a line at a time.\n'.repeat(1500);
  expect(readReply(`${filler}All tests pass.\n${filler}Which bucket?`)).toMatchObject({
    claims: [{ about: 'tests' }],
    ending: 'question',
  });
});
