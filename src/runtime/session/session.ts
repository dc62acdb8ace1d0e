// One session, opened for the length of one event: its state, its settings, and what the user is to be told.
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { lines, oneLine, shorten } from '../../common/text.ts';
import { describeNextSteps, describeState } from '../../goal/describe.ts';
import type { Ports, Values } from '../../ports.ts';
import { pathFrom } from '../../project/paths.ts';
import { findRoot } from '../../project/root.ts';
import type { NewRecord, RecordOf, SessionRecord } from '../../records.ts';
import { type Settings, settingsSchema } from '../../settings/schema.ts';
import { runOf } from '../agent-env.ts';
import { projectJournal, sessionJournal } from './journals.ts';
import type { SessionState } from './state.ts';

/** For any event but a turn's end. */
export const TIME_LIMIT_MS = 15_000;
const MAX_DETAIL_LENGTH = 200;

export type Configuration = Extract<NewRecord, { type: 'settings' }>;

/** Something for the user. `goal_status` is any text that shows the goal's state and the commands that apply. */
interface Notice {
  kind: 'answer' | 'goal_status' | 'goal_paused' | 'settings' | 'decision' | 'fault';
  text: string;
}

export interface Session extends Ports {
  readonly id: string;
  readonly cwd: string;
  readonly root: string;
  /** The root of its last event, if the main agent is now in another. */
  readonly movedFrom: string | undefined;
  /** Just read, if the user speaks; otherwise as the turn began with it, so that the agent cannot change it. */
  readonly configuration: Configuration;
  readonly settings: Settings;
  readonly language: Language;
  /** As of the last `record`, with what other processes had appended by then. */
  readonly state: SessionState;
  readonly damaged: number;
  readonly notices: readonly Notice[];
  /** The event's time. */
  now(): number;
  /** Milliseconds left to answer the event. Throws when there are none. */
  timeLeft(): number;
  /** Waits for something that does not count against that time. */
  offTheClock<Result>(work: () => Promise<Result>): Promise<Result>;
  record(...records: NewRecord[]): void;
  scan(): SessionRecord[];
  /** Adds to the event's notice. */
  tell(kind: Notice['kind'], ...texts: (string | false | undefined)[]): void;
}

interface Opening {
  id: string;
  cwd: string;
  at?: number;
  /** The user speaks, or the host starts: the project and its settings are looked up again. */
  afresh: boolean;
  isSubagent?: boolean;
  timeLimit: number;
}

export async function openSession(ports: Ports, { id, at, afresh, timeLimit, ...opening }: Opening): Promise<Session> {
  const { store, workspace, clock, env, host } = ports;
  const journal = sessionJournal(store, id);
  let loaded = journal.load();
  const now = () => at ?? clock.now();
  const record = (...records: NewRecord[]) => {
    if (records.length === 0) return;
    journal.append(records.map((each) => ({ ...each, at: each.at ?? now() })));
    loaded = journal.load();
  };

  const cwd = workspace.realPath(pathFrom('', opening.cwd));
  const found = findRoot(workspace, cwd);
  // An agent that steps out to a scratch folder is still working on its project.
  const root = found.marked ? found.root : (loaded.state.root ?? found.root);
  const movedFrom = opening.isSubagent || root === loaded.state.root ? undefined : loaded.state.root;
  if (loaded.state.root === undefined) store.prune();
  const run = runOf(env)?.id;
  if (loaded.state.root === undefined || (afresh && (root !== loaded.state.root || run))) {
    projectJournal(store, root).append([{ type: 'session', id, host: host.name, run }]);
    record({ type: 'place', root, folder: cwd });
  }

  const before = loaded.state.configuration;
  const configuration = before && !afresh ? before : await readConfiguration(ports, root);
  // Its warnings are left for when the user can be told of them.
  if (!before) record({ ...configuration, warnings: [] });
  const { settings } = configuration;

  const notices: Notice[] = [];
  let deadline = clock.elapsed() + timeLimit;
  return {
    ...{ store, workspace, clock, env, host },
    ...{ id, cwd, root, movedFrom, configuration, settings, language: settings.language, notices },
    get state() {
      return loaded.state;
    },
    get damaged() {
      return loaded.damaged;
    },
    now,
    timeLeft() {
      const left = deadline - clock.elapsed();
      if (left <= 0) throw new Error(sessionWords[settings.language].tooSlow(timeLimit / 1000));
      return left;
    },
    async offTheClock(work) {
      const began = clock.elapsed();
      try {
        return await work();
      } finally {
        deadline += clock.elapsed() - began;
      }
    },
    record,
    scan: journal.scan,
    tell(kind, ...texts) {
      for (const text of texts) if (text) notices.push({ kind, text });
    },
  };
}

/** Notes that the session can do without, at the cost of caution. Where the disk has no room, an old one is forgotten. */
export function notesOrNone<Value>({ store }: Session, name: string): Values<Value> {
  const notes = store.notes<Value>(name);
  return {
    ...notes,
    set(key, value) {
      try {
        notes.set(key, value);
      } catch {
        notes.delete(key);
      }
    },
  };
}

/** The event's notices as one text. Word of a pause comes last, and only if it still stands and is news. */
export function noticeOf({ notices, state }: Session): string {
  const isNews = state.goal?.state === 'paused' && !notices.some(({ kind }) => kind === 'goal_status');
  const paused = isNews ? notices.findLast(({ kind }) => kind === 'goal_paused') : undefined;
  return lines(...notices.filter(({ kind }) => kind !== 'goal_paused').map(({ text }) => text), paused?.text);
}

export async function readConfiguration(ports: Ports, root: string): Promise<Configuration> {
  const { loadSettings } = await import('../../settings/load.ts');
  const { settings, warnings, fault } = loadSettings(ports, root);
  const goal = { ...settings.goal, ...runOf(ports.env)?.limits };
  return { type: 'settings', settings: settingsSchema.parse({ ...settings, goal }), warnings, fault };
}

/** Makes these the session's settings, and tells the user what is new in them. */
export function adoptSettings(session: Session, configuration = session.configuration): void {
  const before = session.state.configuration;
  const asText = (each?: Configuration) => JSON.stringify([each?.settings, each?.warnings, each?.fault]);
  if (asText(configuration) !== asText(before)) session.record(configuration);
  session.tell('settings', ...configuration.warnings.filter((warning) => !before?.warnings.includes(warning)));
  if (!configuration.settings.goal.enabled && session.state.goal?.state === 'active') {
    recordStop(session, { type: 'goal_pause', reason: { kind: 'off' } });
  }
}

/** Ends the turn for good. Returns whether that paused a goal. */
export function cancelTurn(
  session: Session,
  cause: RecordOf<'cancel'>['cause'],
  { detail, at }: { detail?: string | null; at?: number } = {},
): boolean {
  const brief = detail ? shorten(oneLine(detail), MAX_DETAIL_LENGTH) : undefined;
  return recordStop(session, { type: 'cancel', cause, at, detail: brief });
}

/** Records something that may pause an active goal. If it did, the user is told, and the result is true. */
export function recordStop(session: Session, record: NewRecord): boolean {
  const wasActive = session.state.goal?.state === 'active';
  session.record(record);
  const { state, language } = session;
  if (!wasActive || state.goal?.state !== 'paused') return false;
  session.tell('goal_paused', lines(describeState(state.goal, language), describeNextSteps(state.goal, language)));
  return true;
}
