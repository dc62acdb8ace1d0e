// The way in for every event, from any host.
import { sessionWords } from '../../flows/odd/session.ts';
import { type Language, localeLanguage } from '../common/language.ts';
import { isOwnMessage } from '../common/own-messages.ts';
import { lines, messageOf, oneLine } from '../common/text.ts';
import { type Event, eventSchema, type Reply } from '../events.ts';
import { isAuditor } from './agent-env.ts';
import type { HostPowers } from './powers.ts';
import { cancelTurn, pausedNotice } from './session/cancel.ts';
import { tellOfDamage } from './session/damage.ts';
import { withinHostTurn } from './session/host-turns.ts';
import { openSession, type Session } from './session/session.ts';
import { countTranscripts, usageFact } from './session/usage.ts';

const GATE_TIME_LIMIT_MS = 2000;
export const TIME_LIMIT_MS = 15_000;

/** Answers one event. It never throws: whatever goes wrong closes the turn, with a notice that names the cause. */
export async function handle(input: unknown, powers: HostPowers = {}): Promise<Reply> {
  const parsed = eventSchema.safeParse(input);
  if (!parsed.success) {
    const fields = parsed.error.issues.map(({ path }) => path.join('.')).filter(Boolean);
    return failure(sessionWords[localeLanguage()].badEvent(fields.join(', ')), localeLanguage());
  }
  const event = parsed.data;
  if (isNotOurs(event)) return event.event === 'turn_end' ? { action: 'close', outcome: 'idle' } : {};

  let session: Session | undefined;
  try {
    session = await openSession({
      id: event.session,
      cwd: event.cwd,
      at: event.at ?? undefined,
      afresh: event.event === 'prompt' || (event.event === 'session_start' && event.source !== 'compact'),
      timeLimit: event.event === 'turn_end' ? GATE_TIME_LIMIT_MS : TIME_LIMIT_MS,
      powers,
    });
    return withoutBlanks(await answer(session, event));
  } catch (error) {
    const reply = failure(messageOf(error), session?.language ?? localeLanguage());
    if (session && event.event === 'turn_end') return { ...reply, notice: recordFailure(session, reply.notice) };
    return event.event === 'call' ? { ...reply, ok: false, code: 'error', text: reply.notice } : reply;
  }
}

/** These come from subagents too, and so often that they must stay cheap. */
function isWithinTurn({ event }: Event): boolean {
  return event === 'tool' || event === 'call' || event === 'usage' || event === 'wait';
}

/** An auditor's events, our own messages, and the turns of subagents. */
function isNotOurs(event: Event): boolean {
  if (isAuditor(process.env) || (event.event === 'prompt' && isOwnMessage(event.text))) return true;
  return Boolean(event.agent) && !isWithinTurn(event);
}

async function answer(session: Session, event: Event): Promise<Reply> {
  if (!isWithinTurn(event)) countTranscripts(session);
  const reply = await withinHostTurn(session, event, () => dispatch(session, event));
  return isWithinTurn(event) ? reply : { ...reply, notice: lines(reply.notice, tellOfDamage(session)) };
}

/** Each kind of event loads only its own code, since a hook starts cold. */
async function dispatch(session: Session, event: Event): Promise<Reply> {
  switch (event.event) {
    case 'session_start':
      return (await import('./on-session-start.ts')).onSessionStart(session, event);
    case 'prompt':
      return (await import('./on-prompt.ts')).onPrompt(session, event);
    case 'tool':
      return (await import('./on-tool.ts')).onTool(session, event);
    case 'call':
      return (await import('./on-call.ts')).onCall(session, event);
    case 'turn_end':
      return (await import('./on-turn-end.ts')).onTurnEnd(session, event);
    case 'cancel':
    case 'error':
      return { notice: cancelTurn(session, event.event === 'cancel' ? 'user' : 'provider', { detail: event.reason }) };
    case 'usage':
      session.record(usageFact(event));
      return {};
    case 'wait':
      if (session.state.goal?.state === 'active') session.record({ type: 'wait' });
      return {};
  }
}

function failure(cause: string, language: Language) {
  return { action: 'close', outcome: 'error', notice: sessionWords[language].failed(oneLine(cause)) } as const;
}

/** Returns the notice, with word of a goal that the failure paused. */
function recordFailure(session: Session, notice: string): string {
  const { revision, goal } = session.state;
  const decision = { action: 'close', outcome: 'error', omitsAmendments: true } as const;
  try {
    session.record({ type: 'decision', id: '', revision, ...decision, notice: [notice] });
    return lines(notice, goal?.state === 'active' && pausedNotice(session));
  } catch {
    // The journal itself may be what failed, and the notice says so already.
    return notice;
  }
}

function withoutBlanks(reply: Reply): Reply {
  return Object.fromEntries(Object.entries(reply).filter(([, value]) => value !== undefined && value !== ''));
}
