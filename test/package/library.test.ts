import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { LOCAL } from './installs.ts';

const inCheckout = (file: string) => path.join(import.meta.dirname, '..', '..', file);

describe.each(LOCAL)('$way install', ({ folder }) => {
  test.each(['nodenext', 'preserve'])('a consumer compiles with module %s, and runs', (module) => {
    const sandbox = createSandbox();
    fs.copyFileSync(inCheckout('test/package/consumer.ts'), path.join(folder, 'consumer.ts'));
    const tsc = ['node', inCheckout('node_modules/typescript/bin/tsc'), '--strict', '--module', module, 'consumer.ts'];
    expect(sandbox.run(tsc, { cwd: folder })).toMatchObject({ status: 0, stdout: '' });
    expect(sandbox.run(['node', path.join(folder, 'consumer.js')])).toMatchObject({
      status: 0,
      stdout: 'open_tasks\n',
    });
  });

  test("the README's example prints what it says", () => {
    const example = fs.readFileSync(inCheckout('README.md'), 'utf8').match(/^```js\n(.*?)^```/ms)[1];
    const promised = example.match(/console\.log.*\/\/ (.*\n)/)[1];
    const file = path.join(folder, 'example.js');
    fs.writeFileSync(file, example);
    expect(createSandbox().run(['node', file])).toMatchObject({ status: 0, stdout: promised, stderr: '' });
  });
});
