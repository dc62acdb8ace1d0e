// A session's journal, and a project's: which sessions worked in it, and which documents were ever taken on.
import * as z from 'zod/mini';
import { type Parsed, taggedUnion } from '../../common/tagged-union.ts';
import type { JournalKind, Store } from '../../ports.ts';
import { readStored, recordSchema, type SessionRecord } from '../../records.ts';
import { initialState, reduce, type SessionState } from './state.ts';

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
type ProjectRecord = Parsed<typeof projectRecordSchema>;

interface ProjectState {
  sessions: Extract<ProjectRecord, { type: 'session' }>[];
  taken: string[];
  damageTold: number;
}

const PROJECT: JournalKind<ProjectRecord, ProjectState> = {
  area: 'projects',
  read: (stored) => readStored(projectRecordSchema, stored),
  initial: { sessions: [], taken: [], damageTold: 0 },
  reduce(state, record) {
    if (record.type === 'damage_told') return { ...state, damageTold: record.count };
    if (record.type === 'taken') return { ...state, taken: [...state.taken, record.path] };
    const others = state.sessions.filter(({ id }) => id !== record.id);
    return { ...state, sessions: [...others, record].slice(-REMEMBERED_SESSIONS) };
  },
};

const SESSION: JournalKind<SessionRecord, SessionState> = {
  area: 'sessions',
  read: (stored) => readStored(recordSchema, stored),
  initial: initialState,
  reduce,
};

export const projectJournal = (store: Store, root: string) => store.journal(PROJECT, root);
export const projectJournals = (store: Store) => store.journals(PROJECT);
export const sessionJournal = (store: Store, id: string) => store.journal(SESSION, id);

/** The project's sessions, the one with the latest event first. */
export function sessionsOf(store: Store, root: string) {
  return projectJournal(store, root)
    .load()
    .state.sessions.toReversed()
    .flatMap(({ id, host, run }) => {
      const lastEvent = sessionJournal(store, id).lastWrite();
      return lastEvent === undefined ? [] : [{ id, host, run, lastEvent }];
    })
    .sort((a, b) => b.lastEvent - a.lastEvent);
}

/** The session of this id or, among the project's, those whose ids begin with it. */
export function sessionsNamed(store: Store, root: string, name: string): string[] {
  if (sessionJournal(store, name).lastWrite() !== undefined) return [name];
  return name === '' ? [] : sessionsOf(store, root).flatMap(({ id }) => (id.startsWith(name) ? id : []));
}

/** Every file that `sessionsOf` depends on. A session is listed just before its own file appears. */
export function journalFilesOf(store: Store, root: string): string[] {
  const journal = projectJournal(store, root);
  return [journal.file, ...journal.load().state.sessions.map(({ id }) => sessionJournal(store, id).file)];
}
