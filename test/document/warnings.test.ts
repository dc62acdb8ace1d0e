import { expect, test } from 'vitest';
import { parsed } from './helpers.ts';

test.each([
  ['a\n\n````\n- [ ] Go\n```', 'unclosed_fence', 3],
  ['```sh\nmake\n\n- [ ] Go\n\n```sh\nls\n```', 'fence_in_fence', 1],
  ['a\n\n<!-- later\n- [ ] Go', 'unclosed_comment', 3],
  ['<!-- later\n- [ ] Go\n<!-- a note -->', 'unclosed_comment', 1],
  ['\u001b[32m- [ ] Go', 'stray_box', 1],
  ['-[ ] Go', 'stray_box', 1],
  ['- [x] Go\n-[ ] On', 'stray_box', 2],
  ['1.1. [ ] Go', 'stray_box', 1],
  ['- [ ] Go\n        - [ ] Too far in', 'stray_box', 2],
  ['<details>\n- [ ] Go\n</details>', 'stray_box', 2],
  ['- **[ ] Go**', 'emphasised_box', 1],
  ['---\n- [ ] Go\n---', 'boxes_in_front_matter', 2],
  ['---\n# Plan\nOwner: Ana\n\nTasks:\n- [ ] Go\n---', 'boxes_in_front_matter', 6],
  ['- [x] A\r\n<<<<<<< HEAD\r\n- [x] B\r\n=======\r\n- [x] C\r\n>>>>>>> main\r\n', 'conflict', 2],
  ['- [x] A\n>>>>>>> main\n', 'conflict', 2],
])('%j hides boxes: %s', (text, kind, line) => {
  expect(parsed(text).warnings).toEqual([{ kind, line, hidesBoxes: true }]);
});

test.each([
  ...['[@]', '[❌]', '[o]', '[WIP]', '[🚧]', '[👩‍💻]', '[In progress]'].map((box) => [
    `- ${box} Ask`,
    'unknown_box',
    1,
  ]),
  ['- [x] Go\n\n```sh\nmake', 'unclosed_fence', 3],
  ['- [x] Go\n\n<!-- later', 'unclosed_comment', 3],
  ['- [ ] Go — blocked by the bank', 'bare_blocked', 1],
  ['- [ ] Ir - bloqueada', 'bare_blocked', 1],
  ['- [ ] Go — check: npm test', 'unquoted_check', 1],
  ['- [ ] Go\n  - comprobación: "npm test"', 'unquoted_check', 2],
  ['- [ ] Go\n  - [ ] On - check: make', 'unquoted_check', 2],
  ['- [ ] Go, check: `make`', 'misplaced_check', 1],
  ['- [ ] Go\n  check: `make`', 'misplaced_check', 1],
  ['- [ ] Go\n  - check: `echo ok`', 'trivial_check', 2],
  ['- [ ] Go — check: `make || true`', 'unfailing_check', 1],
  ['- [ ] Go — check: `make`\n  - check: `make lint`', 'second_check', 2],
])('%j hides none: %s', (text, kind, line) => {
  const { warnings } = parsed(text);
  expect(warnings).toMatchObject([{ kind, line }]);
  expect(warnings[0]).not.toHaveProperty('hidesBoxes');
});

test.each([
  '- [ ] Add a health check: it pings',
  '- [ ] Fix the type check: `tsc`',
  '- [ ] Go\n  - Check: the logs',
  '- [ ] Say `- check: x`',
  '- **[ ]** means open',
  '- [ ] List blocked senders',
  '- [x] Go — blocked by nothing now',
  '- [ ] Go — check: `! make`',
  '- [ ] Go — check: `make | tail`',
])('%j earns no warning', (text) => expect(parsed(text).warnings).toEqual([]));

test('a flood of lesser warnings does not push out one that hides boxes', () => {
  const { warnings } = parsed(`${'- [@] Ask\n'.repeat(60)}\n\`\`\`\n- [ ] Go`);
  expect(warnings).toHaveLength(50);
  expect(warnings.at(-1).kind).toBe('unclosed_fence');
});
