// Gemini tells hooks nothing of its mode, so plan mode is known by how it was started and by what the agent does.
import path from 'node:path';
import { cache } from '../../system/cache.ts';
import type { Call, ToolResult } from './calls.ts';
import { chatOf } from './chat.ts';

/** When each session that is in plan mode was last seen to be. */
const planning = cache<number>('gemini-plan');

export function notePlanMode(session: string, isOn: boolean): void {
  if (isOn) planning.set(session, Date.now());
  else planning.delete(session);
}

export function isPlanning(session: string, transcript: string | undefined): boolean {
  return (planning.get(session) ?? 0) > (chatOf(transcript).leftPlanModeAt ?? 0);
}

/** Whether a call shows plan mode to be on or off. In it, the agent runs no command and writes only plans. */
export function planModeShownBy({ tool_name, tool_response }: ToolResult, call: Call): boolean | undefined {
  if (tool_name === 'enter_plan_mode') return tool_response.llmContent.startsWith('Switching to Plan');
  if (tool_name === 'exit_plan_mode') return !tool_response.llmContent.startsWith('Plan approved');
  if (call.command !== undefined) return false;
  if (call.name !== 'edit' || !call.path) return undefined;
  const plans = process.env.GEMINI_PLANS_DIR;
  return plans !== undefined && path.resolve(call.path).startsWith(plans + path.sep);
}
