// The agent calls one of our own tools.
import { sessionWords } from '../../flows/odd/session.ts';
import { oneLine } from '../common/text.ts';
import type { EventOf, Reply } from '../events.ts';
import type { Session } from './session/session.ts';
import { createGoal, getGoal, updateGoal } from './tools/goal.ts';
import { refusal, type ToolResult } from './tools/result.ts';
import { track } from './tools/track.ts';

export async function onCall(session: Session, event: EventOf<'call'>): Promise<Reply> {
  const result = await runTool(session, event);
  if (result.ok) return result;
  const { code, text, task, command } = result;
  session.record({ type: 'refusal', code, task, command });
  return { ok: false, code, text: sessionWords[session.language].refused(code, text) };
}

async function runTool(session: Session, { tool, input: given, agent }: EventOf<'call'>): Promise<ToolResult> {
  const words = sessionWords[session.language];
  // Models under a strict schema send null for each field that they leave out.
  const input = JSON.parse(JSON.stringify(given ?? {}, (_, value) => value ?? undefined));
  const flow = tool === 'odd_track' ? 'odd' : 'goal';
  if (!session.settings[flow].enabled) return refusal('off', words.toolOff(flow));
  if (agent && tool !== 'get_goal' && !(tool === 'odd_track' && input.op === 'read')) {
    return refusal('subagent', words.subagent);
  }
  switch (tool) {
    case 'odd_track':
      return track(session, input);
    case 'create_goal':
      return createGoal(session, input);
    case 'get_goal':
      return getGoal(session);
    case 'update_goal':
      return updateGoal(session, input);
    default:
      return refusal('invalid', words.noSuchTool(oneLine(tool)));
  }
}
