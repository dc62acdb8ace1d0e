// Which features a session has taken on.
import type { Feature, SessionRecord } from '../records.ts';

const REMEMBERED_READS = 20;

interface HeldFeature extends Feature {
  takenThisTurn: boolean;
  writtenThisTurn: boolean;
  /** Nobody pointed the session to it, so it may be unrelated. */
  unasked: boolean;
}

export interface ActiveLists {
  features: HeldFeature[];
  /** Documents that were read. The next edit of a project file takes them on. */
  read: Feature[];
  /** The user chose to have no feature, so none is taken on unasked. */
  declined: boolean;
}

export const noActiveLists: ActiveLists = { features: [], read: [], declined: false };

export function reduceActiveLists(state: ActiveLists, record: SessionRecord): ActiveLists {
  switch (record.type) {
    case 'prompt':
      return {
        ...state,
        features: state.features.map((feature) => ({ ...feature, takenThisTurn: false, writtenThisTurn: false })),
      };
    case 'place': {
      const follow = <Each extends Feature>(feature: Each) => ({
        ...feature,
        path: record.moved?.[feature.path] ?? feature.path,
      });
      return { ...state, features: state.features.map(follow) };
    }
    case 'start':
      return record.source === 'compact' ? state : withNothingWritten(state);
    case 'decision':
      // Once a goal has stopped, what it wrote must not let the gate start the work again.
      return record.outcome.startsWith('goal_') ? withNothingWritten(state) : state;
    case 'read':
      return {
        ...state,
        read: [...withoutFeature(state.read, record.feature.path), record.feature].slice(-REMEMBERED_READS),
      };
    case 'take': {
      const { path } = record.feature;
      const kept = state.features.filter((feature) => feature.takenThisTurn);
      const before = kept.find((feature) => feature.path === path);
      const writtenThisTurn = record.how === 'wrote' || before?.writtenThisTurn === true;
      const taken = { ...record.feature, takenThisTurn: true, writtenThisTurn, unasked: record.how === 'unasked' };
      const features = before ? kept.map((feature) => (feature === before ? taken : feature)) : [...kept, taken];
      return { features, read: withoutFeature(state.read, path), declined: false };
    }
    case 'release':
      return {
        features: state.features.filter((feature) => !record.paths.includes(feature.path)),
        read: [],
        declined: record.declined ?? state.declined,
      };
    default:
      return state;
  }
}

function withNothingWritten(state: ActiveLists): ActiveLists {
  return { ...state, features: state.features.map((feature) => ({ ...feature, writtenThisTurn: false })) };
}

function withoutFeature(features: Feature[], path: string): Feature[] {
  return features.filter((feature) => feature.path !== path);
}
