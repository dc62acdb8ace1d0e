import { expect, test } from 'vitest';
import * as words from '../../src/intent/task-words.ts';
import { reads } from './table.ts';

reads('a task kept for a person', words.isManualTask, {
  yes: `Manual: print a page | Check the layout (manual) | **Manual** — try it | Manual verification: try it on a phone | [manual] Sign in
    Phase 2 - User Manual Verification 'Login' | Manually test the upload | Verify the email manually | Manual QA on Safari
    Prueba manual en el móvil | Comprobar a mano el PDF | Verificar manualmente el pago`,
  no: `Write the user manual | Add a manual refresh button | Let users manually refresh | Automate the manual tests | Handle errors
    Replace manual validation with zod | Support \`manual\` mode | Escribir el manual de usuario | Añadir un botón de recarga manual`,
});

reads('an optional heading', words.isOptionalHeading, {
  yes: `Optional | Future work | Later | 🚀 Backlog | Out of scope | Nice-to-have | 5. Future enhancements | Stretch goals | Polish (optional)
    Phase 4: Optional | Out of scope (v2) | Opcional | Mejoras futuras | Fuera de alcance | Para más adelante`,
  no: 'Optional chaining support | Tasks | Scope | Backlog grooming screen | Future-proof the API | Phase 2 | Campos opcionales | In scope',
});

reads('a task that is to see a test fail', words.asksToSeeFailure, {
  yes: `Run the test to verify it fails | Write a failing test for rounding | RED: add the parser test | Watch it fail | Run it. Expected: FAIL
    Confirm the new tests fail | Escribir una prueba que falle | Comprobar que el test falla`,
  no: `Fix the failing test | Make the failing test pass | Verify the tests no longer fail | Check that it fails gracefully | Handle failed uploads
    Write a failing test and make it pass | Ensure it fails on bad input | Arreglar la prueba que falla | Comprobar que ninguna prueba falla`,
});

reads('a task that wants passing tests', words.asksForPassingTests, {
  yes: 'All tests pass | Fix the failing test | Get the suite green | Run the tests to verify they pass | Que pasen todas las pruebas',
  no: 'Write tests for the parser | Pass the id along | Render pages | Escribir pruebas',
});

test.each([
  ['Create the result types in src/kinds.ts', 'src/kinds.ts'],
  ['[P] [US1] Create User model in `src/models/user.py`.', 'src/models/user.py'],
  ['Create `lib/a.test.js` with two cases', 'lib/a.test.js'],
  ['Crear el archivo src/tipos.ts', 'src/tipos.ts'],
  ['Create a server in Node.js', undefined],
  ['Create a helper like src/old.ts', undefined],
  ['Delete src/old.ts', undefined],
  ['Create a model in src/[entity].py', undefined],
  ['Create it in ../other/a.ts', undefined],
])('"%s" is to create %s', (text, path) => {
  expect(words.fileToCreate(text)).toBe(path);
});
