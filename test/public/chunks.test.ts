// Every hook is a cold start, and pays for each byte that it loads. A static import in the wrong place can triple them.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

const CHECK = { event: 'tool', name: 'bash', command: 'npm test', exit: 0, output: '# pass 3\n# fail 0\n' };

/** The ceiling in kilobytes, the hook, and what shows that it did its work. */
const HOOKS = [
  [410, 'generic', CHECK, /^(?!.*error)/],
  [285, 'generic', { event: 'turn_end', text: 'Finished.' }, /open_tasks/],
  [350, 'claude', { hook_event_name: 'Stop', last_assistant_message: 'Finished.' }, /List the goods/],
];

/** The kilobytes of our code that V8 compiled for one hook. */
function kilobytesLoaded(sandbox, host, payload, answer) {
  const folder = fs.mkdtempSync(path.join(sandbox.base, 'coverage-'));
  const env = { ...sandbox.env, NODE_V8_COVERAGE: folder };
  expect(sandbox.odd(['hook', host], { env, input: JSON.stringify(payload) }).stdout).toMatch(answer);
  const [report] = fs.readdirSync(folder);
  const urls = JSON.parse(sandbox.read(path.join(folder, report))).result.map(({ url }) => url);
  const files = urls.filter((url) => url.startsWith('file:')).map((url) => fileURLToPath(url));
  expect(files.length).toBeGreaterThan(2);
  return files.reduce((total, file) => total + fs.statSync(file).size, 0) / 1000;
}

test('a tool hook and a turn-end hook load no more than their ceilings', () => {
  const sandbox = createSandbox();
  const common = { session: 's', session_id: 's', cwd: sandbox.project };
  const send = (event) => sandbox.odd(['hook', 'generic'], { input: JSON.stringify({ ...common, ...event }) });
  const input = { op: 'create', feature: 'shop', objective: 'Sell things', tasks: ['List the goods'] };
  send({ event: 'prompt', text: 'build a shop' });
  send({ event: 'call', tool: 'odd_track', input });

  for (const [ceiling, host, payload, answer] of HOOKS) {
    const loaded = kilobytesLoaded(sandbox, host, { ...common, ...payload }, answer);
    expect.soft(loaded, `${host}: ${payload.event ?? payload.hook_event_name}`).toBeLessThan(ceiling);
  }
});
