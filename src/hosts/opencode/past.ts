// OpenCode's past sessions: in its database, in the files that it kept before version 1.2, or in an export.
// All three hold the same messages. A subagent is a session of its own.
import path from 'node:path';
import * as z from 'zod/mini';
import { homeFolder } from '../../system/home.ts';
import { documentIn, entriesOf, type PastSessions, rowsIn, type Transcript } from '../past.ts';
import { parsedRow } from '../transcript.ts';
import { inputText } from '../translator.ts';
import { eventsInMessages, type StoredMessage, times } from './past-messages.ts';
import { openTables, type Table } from './sqlite.ts';

const sessionInfo = z.object({ id: z.string(), directory: z.string(), parentID: inputText, time: times });
type SessionInfo = z.infer<typeof sessionInfo>;
const exportStart = z.object({ info: sessionInfo, messages: z.array(z.unknown()) });
const exportedMessage = z.object({ info: z.unknown(), parts: z.array(z.unknown()) });

export const past: PastSessions = {
  // On macOS and Windows too.
  folder: () => path.join(process.env.XDG_DATA_HOME || path.join(homeFolder(), '.local', 'share'), 'opencode'),

  // The files stay behind when they are moved into the database, which therefore comes first.
  *find({ since }) {
    const databases = entriesOf(past.folder()).filter((file) => /^opencode.*\.db$/.test(path.basename(file)));
    for (const database of databases) yield* updatedSince(storedInDatabase(database), since);
    yield* updatedSince(storedInFiles(path.join(past.folder(), 'storage')), since);
  },

  recognise(row, file) {
    const info = exportStart.safeParse(row).data?.info;
    return info && pastSession({ info, messages: () => exportedIn(file) });
  },
};

interface StoredSession {
  info: SessionInfo;
  messages: () => Iterable<StoredMessage>;
}

function updatedSince(sessions: StoredSession[], since: number): Transcript[] {
  return sessions
    .filter(({ info }) => (info.time.updated ?? since) >= since)
    .sort((a, b) => (a.info.time.created ?? 0) - (b.info.time.created ?? 0))
    .map(pastSession);
}

function pastSession({ info: { id, directory: folder, parentID: parent }, messages }: StoredSession): Transcript {
  return { id, folder, parent, events: () => eventsInMessages(messages(), folder) };
}

function* exportedIn(file: string): Iterable<StoredMessage> {
  for (const row of rowsIn(file))
    for (const message of exportStart.safeParse(row).data?.messages ?? [])
      yield exportedMessage.safeParse(message).data ?? { parts: [] };
}

function storedInFiles(storage: string): StoredSession[] {
  function* messagesOf(session: string): Iterable<StoredMessage> {
    for (const file of entriesOf(path.join(storage, 'message', session))) {
      const parts = entriesOf(path.join(storage, 'part', path.basename(file, '.json'))).map(documentIn);
      yield { info: documentIn(file), parts };
    }
  }
  const projects = entriesOf(path.join(storage, 'session')).filter((entry) => !path.basename(entry).includes('.'));
  return projects.flatMap(entriesOf).flatMap((file) => {
    const info = sessionInfo.safeParse(documentIn(file)).data;
    return info ? { info, messages: () => messagesOf(info.id) } : [];
  });
}

function storedInDatabase(file: string): StoredSession[] {
  const table = openTables(file);
  const [messages, parts] = [bySession(table('message')), bySession(table('part'))];

  function* messagesOf(session: string): Iterable<StoredMessage> {
    const partsOf = new Map<unknown, number[]>();
    for (const { rowid, message_id } of parts.of(session, ['id', 'message_id'])) addToGroup(partsOf, message_id, rowid);
    for (const { rowid, id } of messages.of(session, ['id', 'time_created']))
      yield { info: messages.data(rowid), parts: (partsOf.get(id) ?? []).map(parts.data) };
  }

  const sessions = table('session').scan(['id', 'directory', 'parent_id', 'time_created', 'time_updated']);
  return [...sessions].flatMap(({ row }) => {
    const time = { created: row.time_created, updated: row.time_updated };
    const info = sessionInfo.safeParse({ ...row, parentID: row.parent_id, time }).data;
    return info ? { info, messages: () => messagesOf(info.id) } : [];
  });
}

/** The table is gone through once, when a session is first asked for, and only its rows' ids are kept. */
function bySession(table: Table) {
  let rowids: Map<unknown, number[]> | undefined;
  function index() {
    const found = new Map<unknown, number[]>();
    for (const { rowid, row } of table.scan(['session_id'])) addToGroup(found, row.session_id, rowid);
    return found;
  }
  return {
    of(session: string, columns: string[]) {
      rowids ??= index();
      const rows = (rowids.get(session) ?? []).map((rowid) => {
        const { id = '', message_id, time_created } = table.get(rowid, columns) ?? {};
        return { rowid, id, message_id, at: Number(time_created ?? 0) };
      });
      return rows.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
    },
    data: (rowid: number) => parsedRow(String(table.get(rowid, ['data'])?.data)),
  };
}

function addToGroup(lists: Map<unknown, number[]>, key: unknown, rowid: number): void {
  if (!lists.get(key)?.push(rowid)) lists.set(key, [rowid]);
}
