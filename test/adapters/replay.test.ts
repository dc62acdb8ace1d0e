// Plays what each real agent sent during the basic scenario. To record it anew: npm run test:hosts -- HOST --record
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { HOSTS } from '../../src/hosts/list.ts';
import { answerCall } from '../../src/hosts/mcp.ts';
import { handle } from '../../src/runtime/handle.ts';
import { disk } from '../../src/system/disk.ts';
import { NEUTRAL, recordingOf } from '../hosts/harness/recording.ts';
import { DOCUMENT, seedProject, TEST } from '../hosts/harness/story.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const hooked = HOSTS.filter((host) => host.hook);

test.each(hooked)('$title: recorded payloads tell the basic story', async (host) => {
  const sandbox = ownSandbox();
  seedProject(sandbox);
  const [{ hook }, { server }] = await Promise.all([host.hook(), host.server()]);
  const exchanges = [];
  const send = async (event, capabilities) => {
    const reply = await handle(event, { ...disk, host: capabilities });
    exchanges.push({ ...event, reply });
    return reply;
  };

  const outputs = [];
  for (const line of fs.readFileSync(recordingOf(host.name), 'utf8').trim().split('\n')) {
    const row = JSON.parse(line.replaceAll(NEUTRAL, sandbox.base));
    if (row.file) sandbox.write(row.file, (fs.existsSync(row.file) ? sandbox.read(row.file) : '') + row.text);
    else outputs.push(await (row.hook ? hook(row.hook, send) : answerCall(server, row.mcp, send)));
  }

  const of = (name) => exchanges.filter(({ event }) => event === name);
  expect(new Set(exchanges.map(({ session }) => session)).size).toBe(1);
  expect(of('tool')).toMatchObject([
    { name: 'bash', command: TEST, exit: 1 },
    ...of('tool').filter(({ name }) => name === 'read'),
    { name: 'edit' },
    { name: 'bash', command: TEST, exit: 0 },
  ]);
  expect(of('call').map(({ reply }) => reply.code ?? reply.ok)).toEqual([true, 'failed', true, true]);
  expect(of('turn_end').map(({ reply }) => reply.outcome)).toEqual(['open_tasks', 'needs_decision']);
  expect(sandbox.read(DOCUMENT)).toContain('- [x] T1');

  const [returned, closed] = of('turn_end').map(({ reply }) => reply);
  for (const text of [returned.message, closed.notice]) expect(JSON.stringify(outputs)).toContain(JSON.stringify(text));
});

test.each(hooked)('$title: an event from a newer version is ignored', async (host) => {
  const { hook } = await host.hook();
  const send = vi.fn();
  expect(await hook({ hook_event_name: 'Novelty', session_id: 's', cwd: '/' }, send)).toBeUndefined();
  expect(send).not.toHaveBeenCalled();
});
