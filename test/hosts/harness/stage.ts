import path from 'node:path';
import { expect } from 'vitest';
import type { Driver } from './driver.ts';
import { type Step, startModel } from './model.ts';
import { startRecording } from './recording.ts';
import { createSandbox } from './sandbox.ts';
import { seedProject } from './story.ts';

/** The project, the scripted model and the real agent with odd installed, but no session yet. */
export async function install(driver: Driver, { init = [], record = false } = {}) {
  const sandbox = createSandbox();
  const model = await startModel(driver.dialect, driver.toolCall);
  seedProject(sandbox);
  driver.prepare(sandbox, model);
  const saveRecording = record && process.env.RECORD_PAYLOADS ? startRecording(driver, sandbox) : undefined;
  expect(sandbox.odd(['init', driver.host, ...init])).toMatchObject({ status: 0, stderr: '' });
  return { sandbox, model, saveRecording, status: () => JSON.parse(sandbox.odd(['status', '--json']).stdout) };
}

/** The same, with a session started in `folder` of the project. */
export async function stage(driver: Driver, { folder = '.', ...options } = {}) {
  const installed = await install(driver, options);
  const { sandbox, model } = installed;
  const session = await driver.start(sandbox, path.join(sandbox.project, folder));

  /** One user turn, in which the model must be asked for exactly these steps. Returns the turn's notices. */
  async function turn(prompt: string, ...steps: Step[]) {
    const seen = session.notices().length;
    model.script(...steps);
    await session.prompt(prompt);
    const notices = session.notices().slice(seen).join('\n');
    expect({ left: model.stepsLeft(), unscripted: model.unscripted }, notices).toEqual({ left: 0, unscripted: 0 });
    return notices;
  }
  return { ...installed, session, turn };
}
