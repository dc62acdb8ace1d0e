// What crosses sessions: which ones worked in a project, and which documents were ever taken on.
import fs from 'node:fs';
import * as z from 'zod/mini';
import { type Parsed, taggedUnion } from '../../common/tagged-union.ts';
import { journals } from '../../system/journal.ts';
import { sessionJournal } from './state.ts';

const REMEMBERED_SESSIONS = 500;

export const projectRecordSchema = taggedUnion(
  'type',
  {},
  {
    session: () => ({
      id: z.string(),
      host: z.optional(z.string()),
      /** The unattended run that started it. */
      run: z.optional(z.string()),
    }),
    taken: () => ({ path: z.string() }),
    damage_told: () => ({ count: z.number() }),
  },
);
type Entry = Parsed<typeof projectRecordSchema>;

interface ProjectState {
  sessions: Extract<Entry, { type: 'session' }>[];
  taken: string[];
  damageTold: number;
}

export const projectJournal = journals<Entry, ProjectState>({
  area: 'projects',
  schema: projectRecordSchema,
  initial: { sessions: [], taken: [], damageTold: 0 },
  reduce(state, entry) {
    if (entry.type === 'damage_told') return { ...state, damageTold: entry.count };
    if (entry.type === 'taken') return { ...state, taken: [...state.taken, entry.path] };
    const others = state.sessions.filter(({ id }) => id !== entry.id);
    return { ...state, sessions: [...others, entry].slice(-REMEMBERED_SESSIONS) };
  },
});

/** The project's sessions, the one with the latest event first. */
export function sessionsOf(root: string) {
  return projectJournal(root)
    .load()
    .state.sessions.toReversed()
    .flatMap(({ id, host, run }) => {
      const lastEvent = fs.statSync(sessionJournal(id).file, { throwIfNoEntry: false })?.mtimeMs;
      return lastEvent === undefined ? [] : [{ id, host, run, lastEvent }];
    })
    .sort((a, b) => b.lastEvent - a.lastEvent);
}

/** Every file that `sessionsOf` depends on. A session is listed just before its own file appears. */
export function journalFilesOf(root: string): string[] {
  const journal = projectJournal(root);
  return [journal.file, ...journal.load().state.sessions.map(({ id }) => sessionJournal(id).file)];
}
