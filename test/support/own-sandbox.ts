import { onTestFinished, vi } from 'vitest';
import { createSandbox } from '../hosts/harness/sandbox.ts';

/** A sandbox whose environment is this process's too, until the test ends. */
export function ownSandbox() {
  const sandbox = createSandbox();
  for (const name of Object.keys({ ...process.env, ...sandbox.env })) vi.stubEnv(name, sandbox.env[name]);
  onTestFinished(() => {
    vi.unstubAllEnvs();
  });
  return sandbox;
}
