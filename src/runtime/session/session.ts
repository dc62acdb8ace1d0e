// One session, opened for the length of one event.

import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { realPath } from '../../project/paths.ts';
import { findRoot } from '../../project/root.ts';
import type { Fact, SessionRecord } from '../../records.ts';
import type { Settings } from '../../settings/schema.ts';
import { elapsed } from '../../system/clock.ts';
import { pruneState } from '../../system/home.ts';
import { runOf } from '../agent-env.ts';
import type { HostPowers } from '../powers.ts';
import { type Configuration, readConfiguration } from './configuration.ts';
import { projectJournal } from './project-journal.ts';
import { type SessionState, sessionJournal } from './state.ts';

export interface Session {
  readonly id: string;
  readonly cwd: string;
  readonly root: string;
  readonly powers: HostPowers;
  /** Just read, if the user speaks; otherwise as the turn began with it. */
  readonly configuration: Configuration;
  readonly settings: Settings;
  readonly language: Language;
  /** As of the last `record`, with what other processes had appended by then. */
  readonly state: SessionState;
  readonly damaged: number;
  now(): number;
  /** Milliseconds left to answer the event. Throws when there are none. */
  timeLeft(): number;
  /** Waits for something that does not count against that time. */
  offTheClock<Result>(work: () => Promise<Result>): Promise<Result>;
  record(...facts: Fact[]): void;
  scan(): SessionRecord[];
}

interface Opening {
  id: string;
  cwd: string;
  at?: number;
  /** The user speaks, or the host starts: the project and its settings are looked up again. */
  afresh: boolean;
  timeLimit: number;
  powers: HostPowers;
}

export async function openSession({ id, at, afresh, timeLimit, powers, ...opening }: Opening): Promise<Session> {
  const journal = sessionJournal(id);
  let loaded = journal.load();
  const now = () => at ?? Date.now();
  const record = (...facts: Fact[]) => {
    if (facts.length === 0) return;
    journal.append(facts.map((fact) => ({ ...fact, at: fact.at ?? now() })));
    loaded = journal.load();
  };

  const cwd = realPath(opening.cwd);
  const found = findRoot(cwd);
  // An agent that steps out to a scratch folder is still working on its project.
  const root = found.marked ? found.root : (loaded.state.root ?? found.root);
  if (loaded.state.root === undefined) pruneState();
  const run = runOf(process.env)?.id;
  if (loaded.state.root === undefined || (afresh && (root !== loaded.state.root || run))) {
    projectJournal(root).append([{ type: 'session', id, host: powers.name, run }]);
    record({ type: 'place', root });
  }

  const before = loaded.state.configuration;
  const configuration = before && !afresh ? before : await readConfiguration(root);
  // Its warnings are left for when the user can be told of them.
  if (!before) record({ ...configuration, warnings: [] });
  const { settings } = configuration;

  let deadline = elapsed() + timeLimit;
  return {
    id,
    cwd,
    root,
    powers,
    configuration,
    settings,
    language: settings.language,
    get state() {
      return loaded.state;
    },
    get damaged() {
      return loaded.damaged;
    },
    now,
    timeLeft() {
      const left = deadline - elapsed();
      if (left <= 0) throw new Error(sessionWords[settings.language].tooSlow(timeLimit / 1000));
      return left;
    },
    async offTheClock(work) {
      const began = elapsed();
      try {
        return await work();
      } finally {
        deadline += elapsed() - began;
      }
    },
    record,
    scan: journal.scan,
  };
}
