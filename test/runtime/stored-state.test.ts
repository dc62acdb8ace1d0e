// fixtures/state/ is a state folder as users have it on disk. Add records to it, and never change one that is there.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { recordSchema } from '../../src/records.ts';
import { projectJournal, projectRecordSchema, sessionJournal } from '../../src/runtime/session/journals.ts';
import { disk } from '../../src/system/disk.ts';
import { stateHome } from '../../src/system/home.ts';
import { agent } from '../support/agent.ts';

const ROOT = '/projects/shop';
const FEATURE = { name: 'shop', path: `${ROOT}/.loomcoding/odd/shop.md` };

function withStoredState() {
  const me = agent({ session: 'fixture' });
  fs.cpSync(new URL('../../fixtures/state/v1', import.meta.url), stateHome(), { recursive: true });
  return me;
}

test.each([
  ['session', () => sessionJournal(disk.store, 'fixture'), recordSchema],
  ['project', () => projectJournal(disk.store, ROOT), projectRecordSchema],
])('the stored %s journal has every type of record, and no field of it is lost', (_, open, { tags }) => {
  withStoredState();
  const stored = fs.readFileSync(open().file, 'utf8').split('\n').filter(Boolean);
  const records = open().scan();
  expect(records.map((record) => ({ v: 1, ...record }))).toEqual(stored.map((line) => JSON.parse(line)));
  expect(new Set(records.map(({ type }) => type))).toEqual(new Set(tags));
});

test('the stored journals fold to what they meant', () => {
  withStoredState();
  expect(projectJournal(disk.store, ROOT).load().state).toMatchObject({
    sessions: [{ id: 'fixture', host: 'claude', run: 'run-1' }],
    taken: [FEATURE.path],
  });
  expect(sessionJournal(disk.store, 'fixture').load().state).toMatchObject({
    root: ROOT,
    lastDecision: 'd6',
    hostTurn: { id: 'turn-1', ended: true },
    taught: true,
    configuration: { settings: { language: 'en', odd: { evidence: 'verified' } } },
    documents: { [FEATURE.path]: { feature: FEATURE } },
    transcripts: { '/transcripts/fixture.jsonl': 2048 },
    activeLists: { features: [FEATURE], declined: false },
    turn: { cancelled: false, amendments: [], lastNotice: ['The goal is complete.'] },
    goal: {
      state: 'complete',
      objective: 'Open a shop with prices',
      note: 'Prices are shown',
      completion: { summary: 'The shop is open' },
      limits: { continuations: 10, minutes: 15, tokens: 500_000 },
      ...{ continuations: 1, activeMs: 15_000, tokens: 900, cacheReads: 4000 },
    },
  });
});

test('the stored session goes on, and its calls can be cited', async () => {
  const me = await withStoredState().begin(['A']);
  expect((await me.cite('T1', { call_id: 'c1' })).code).toBe('failed');
  expect((await me.cite('T1', { call_id: 'c2' })).ok).toBe(true);
  expect((await me.end()).outcome).toBe('done');
});
