import { describe, expect, test } from 'vitest';
import which from 'which';
import { claude } from '../hosts/claude/driver.ts';
import type { Driver } from '../hosts/harness/driver.ts';
import { createSandbox } from '../hosts/harness/sandbox.ts';
import { opencodeWith } from '../hosts/opencode/driver.ts';
import { playBasic } from '../hosts/scenarios.ts';
import { INSTALLS } from './installs.ts';

describe.each(INSTALLS)('$way install', ({ odd }) => {
  test('odd demo tells its story', () => {
    const sandbox = createSandbox();
    sandbox.link('npm', which.sync('npm'));
    expect(sandbox.run([odd, 'demo'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Needs your decision'),
    });
  });

  // One host runs the executable, and the other loads a bundle of its own.
  describe.each([claude, opencodeWith()])('after odd init $host', (driver) => {
    const prepare: Driver['prepare'] = (sandbox, model) => {
      sandbox.script = odd;
      driver.prepare(sandbox, model);
    };
    playBasic({ ...driver, prepare }, { record: false });
  });
});
