// The ports in memory, for replaying past sessions and for tests. They touch no disk and start no program.
import path from 'node:path';
import { digest } from '../common/digest.ts';
import type { Clock, Git, Journal, JournalKind, Ports, Store, Values, Workspace } from '../ports.ts';
import type { SessionRecord } from '../records.ts';

type TakeRecords = (records: SessionRecord[]) => void;

/**
 * An empty store and an empty workspace, in which there is no repository.
 * Given `takeRecords`, a session's journal hands its records over and keeps only their fold.
 */
export function memory(takeRecords?: TakeRecords): Ports {
  const clock = memoryClock();
  return { store: memoryStore(clock, takeRecords), workspace: memoryWorkspace(clock), clock, env: {}, host: {} };
}

/** Time passes only in `sleep`, which does not wait. */
function memoryClock(): Clock {
  const began = Date.now();
  let passed = 0;
  return {
    now: () => began + passed,
    elapsed: () => passed,
    async sleep(milliseconds) {
      passed += milliseconds;
    },
  };
}

function memoryStore(clock: Clock, takeRecords?: TakeRecords): Store {
  const journals = new Map<string, unknown>();
  const stored = new Map<string, string>();
  const locks = new Map<string, Promise<unknown>>();

  const values = <Value>(name: string): Values<Value> => ({
    get(key) {
      const json = stored.get(`${name}\n${key}`);
      return json === undefined ? undefined : (JSON.parse(json) as Value);
    },
    set: (key, value) => void stored.set(`${name}\n${key}`, JSON.stringify(value)),
    delete: (key) => void stored.delete(`${name}\n${key}`),
  });

  return {
    journal<Entry, State>(kind: JournalKind<Entry, State>, key: string) {
      const file = `${kind.area}/${key}`;
      const take = kind.area === 'sessions' ? (takeRecords as ((entries: Entry[]) => void) | undefined) : undefined;
      if (!journals.has(file)) journals.set(file, memoryJournal(kind, file, clock, take));
      return journals.get(file) as Journal<Entry, State>;
    },
    journals: <Entry, State>({ area }: JournalKind<Entry, State>) =>
      [...journals].flatMap(([file, each]) => (file.startsWith(`${area}/`) ? (each as Journal<Entry, State>) : [])),
    notes: (name) => values(`notes/${name}`),
    cache: (name) => values(`cache/${name}`),
    withLock(file, work) {
      const result = Promise.allSettled([locks.get(file)]).then(work);
      locks.set(file, result);
      return result;
    },
    prune() {},
  };
}

function memoryJournal<Entry, State>(
  kind: JournalKind<Entry, State>,
  file: string,
  clock: Clock,
  take?: (entries: Entry[]) => void,
) {
  const entries: Entry[] = [];
  let state = kind.initial;
  let lastWrite: number | undefined;
  return {
    file,
    load: () => ({ state, damaged: 0 }),
    append(added) {
      if (take) take(added);
      else entries.push(...added);
      state = added.reduce(kind.reduce, state);
      lastWrite = clock.now();
    },
    scan: () => [...entries],
    lastWrite: () => lastWrite,
  } satisfies Journal<Entry, State>;
}

const NO_REPOSITORY: Git = {
  status: () => undefined,
  changesBetween: () => undefined,
  isIgnored: () => false,
  isTracked: () => undefined,
  textsAt: () => undefined,
};

function memoryWorkspace(clock: Clock): Workspace {
  const files = new Map<string, { text: string; stamp: string; modified: number }>();
  let saves = 0;
  const under = (folder: string) => [...files.keys()].filter((file) => file.startsWith(path.join(folder, path.sep)));
  const stamp = (file: string) => files.get(file)?.stamp ?? null;

  return {
    realPath: (file) => path.resolve(file),
    linksOn: () => [],
    exists: (file) => files.has(file) || under(file).length > 0,
    stamp,
    info(file) {
      const found = files.get(file);
      return found && { size: Buffer.byteLength(found.text), modified: found.modified, changed: found.modified };
    },
    contentDigest(file) {
      const found = files.get(file);
      return found ? digest(found.text) : null;
    },
    read(file, maxBytes) {
      const text = files.get(file)?.text;
      if (under(file).length > 0) return { kind: 'unreadable', problem: { kind: 'not_a_file' } };
      if (text === undefined) return { kind: 'missing' };
      if (Buffer.byteLength(text) > maxBytes) return { kind: 'unreadable', problem: { kind: 'too_large' } };
      return { kind: 'text', text };
    },
    linesFrom(file, offset) {
      const rest = Buffer.from(files.get(file)?.text ?? '').subarray(offset);
      const end = rest.lastIndexOf('\n') + 1;
      return { lines: rest.toString('utf8', 0, end).split('\n').filter(Boolean), offset: offset + end };
    },
    list: (folder) => [...new Set(under(folder).map((file) => path.relative(folder, file).split(path.sep)[0] ?? ''))],
    async glob(root, globs) {
      const isMatch = (await import('picomatch')).default(globs);
      return under(root).filter((file) => isMatch(path.relative(root, file).replaceAll(path.sep, '/')));
    },
    save(file, text, { expected = stamp(file), whenReady } = {}) {
      if (expected !== stamp(file)) return 'overtaken';
      whenReady?.(file);
      files.set(file, { text, stamp: String(++saves), modified: clock.now() });
      return 'saved';
    },
    userSettingsFile: () => path.resolve('/user/config.toml'),
    git: async () => NO_REPOSITORY,
    isRunning: () => false,
    run: ([program]) => Promise.reject(new Error(`${program}: no program can be started here`)),
    notify: async () => undefined,
  };
}
