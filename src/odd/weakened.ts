// The weakened tests of a session: which files to compare, what stands, and who has been told.
import type { SessionRecord, StoredFinding } from '../records.ts';

const REMEMBERED_FILES = 500;
const REMEMBERED_FINDINGS = 100;

export interface WeakenedState {
  /** The commit at which the session began, or that git last brought in. Null: there was none yet. */
  base?: string | null;
  /** The project files that the session has changed since, from the root. */
  files: string[];
  /** What the test files show against that commit. */
  standing: StoredFinding[];
  /** What no comparison can show again: a command's counts, and what stood against an earlier commit. */
  settled: StoredFinding[];
  toldAgent: string[];
  toldUser: string[];
}

export const noWeakened: WeakenedState = { files: [], standing: [], settled: [], toldAgent: [], toldUser: [] };

export function findingsOf({ settled, standing }: WeakenedState): StoredFinding[] {
  return [...new Map([...settled, ...standing].map((finding) => [finding.key, finding])).values()];
}

export function reduceWeakened(state: WeakenedState, record: SessionRecord): WeakenedState {
  const withKeys = (told: string[], keys: string[]) => [...new Set([...told, ...keys])].slice(-REMEMBERED_FINDINGS);
  switch (record.type) {
    case 'base':
      return {
        ...state,
        base: record.commit,
        files: [],
        standing: [],
        settled: findingsOf(state).slice(-REMEMBERED_FINDINGS),
      };
    case 'call':
      if (!record.changed?.length) return state;
      return { ...state, files: [...new Set([...state.files, ...record.changed])].slice(-REMEMBERED_FILES) };
    case 'weakened': {
      const findings = record.findings.slice(0, REMEMBERED_FINDINGS);
      const found = record.ofCounts
        ? { settled: [...state.settled, ...findings].slice(-REMEMBERED_FINDINGS) }
        : { standing: findings };
      return {
        ...state,
        ...found,
        toldAgent: withKeys(
          state.toldAgent,
          findings.map(({ key }) => key),
        ),
      };
    }
    case 'decision':
      return record.toldWeakened ? { ...state, toldUser: withKeys(state.toldUser, record.toldWeakened) } : state;
    default:
      return state;
  }
}
