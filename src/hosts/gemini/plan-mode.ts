// Gemini tells hooks nothing of its mode, so plan mode is known by how it was started and by what the agent does.
import { pathWithin } from '../../project/paths.ts';
import { notes } from '../../system/cache.ts';
import type { HostEvent } from '../translator.ts';
import { type GeminiCall, OUR_TOOLS } from './calls.ts';
import { chatOf } from './chat.ts';

/** When each session that is in plan mode was last seen to be. */
const planning = notes<number>('gemini-plan');

export function notePlanMode(session: string, isOn: boolean): void {
  if (isOn) planning.set(session, Date.now());
  else planning.delete(session);
}

export function isPlanning(session: string, transcript: string | undefined): boolean {
  return (planning.get(session) ?? 0) > (chatOf(transcript).leftPlanModeAt ?? 0);
}

/** Whether a call shows plan mode to be on or off. In it, the agent runs no command or tool of ours, and writes only plans. */
export function planModeShownBy({ tool, response }: GeminiCall, event?: HostEvent<'tool'>): boolean | undefined {
  if (tool === 'enter_plan_mode') return response.llmContent.startsWith('Switching to Plan');
  if (tool === 'exit_plan_mode') return !response.llmContent.startsWith('Plan approved');
  if (tool.startsWith(OUR_TOOLS) || event?.command !== undefined) return false;
  if (event?.name !== 'edit' || typeof event.path !== 'string') return undefined;
  const plans = process.env.GEMINI_PLANS_DIR;
  return plans !== undefined && Boolean(pathWithin(plans, event.path));
}
