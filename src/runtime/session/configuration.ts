// A session keeps the settings that its turn began with, so that the agent cannot change them under itself.

import { lines } from '../../common/text.ts';
import type { Fact } from '../../records.ts';
import { settingsSchema } from '../../settings/schema.ts';
import { runOf } from '../agent-env.ts';
import { pausedNotice } from './cancel.ts';
import type { Session } from './session.ts';

export type Configuration = Extract<Fact, { type: 'settings' }>;

export async function readConfiguration(root: string): Promise<Configuration> {
  const { loadSettings } = await import('../../settings/load.ts');
  const { settings, warnings, fault } = loadSettings(root, process.env);
  const goal = { ...settings.goal, ...runOf(process.env)?.limits };
  return { type: 'settings', settings: settingsSchema.parse({ ...settings, goal }), warnings, fault };
}

/** Makes these the session's settings. Returns what the user has yet to be told of them. */
export function adoptSettings(session: Session, configuration = session.configuration): string {
  const before = session.state.configuration;
  const asText = (each?: Configuration) => JSON.stringify([each?.settings, each?.warnings, each?.fault]);
  if (asText(configuration) !== asText(before)) session.record(configuration);
  const stopsGoal = !configuration.settings.goal.enabled && session.state.goal?.state === 'active';
  if (stopsGoal) session.record({ type: 'goal_pause', reason: { kind: 'off' } });
  const newWarnings = configuration.warnings.filter((warning) => !before?.warnings.includes(warning));
  return lines(...newWarnings, stopsGoal && pausedNotice(session));
}
