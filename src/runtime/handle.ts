// The way in for every event, from any host.
import { sessionWords } from '../../flows/odd/session.ts';
import { type Language, localeLanguage } from '../common/language.ts';
import { isOwnMessage } from '../common/own-messages.ts';
import { lines, messageOf, oneLine } from '../common/text.ts';
import { type Event, eventSchema, type Reply } from '../events.ts';
import type { Ports } from '../ports.ts';
import { isAuditor } from './agent-env.ts';
import { projectJournal } from './session/journals.ts';
import { cancelTurn, noticeOf, openSession, recordStop, type Session, TIME_LIMIT_MS } from './session/session.ts';
import { countTranscripts, usageRecord } from './session/usage.ts';

const GATE_TIME_LIMIT_MS = 2000;

/** Answers one event. It never throws: whatever goes wrong closes the turn, with a notice that names the cause. */
export async function handle(input: unknown, ports: Ports): Promise<Reply> {
  const locale = localeLanguage(ports.env);
  const parsed = eventSchema.safeParse(input);
  if (!parsed.success) {
    const fields = parsed.error.issues.map(({ path }) => path.join('.')).filter(Boolean);
    return failure(sessionWords[locale].badEvent(fields.join(', ')), locale);
  }
  const event = parsed.data;
  if (isAuditor(ports.env) || isNotOurs(event)) {
    return event.event === 'turn_end' ? { action: 'close', outcome: 'idle' } : {};
  }

  let session: Session | undefined;
  try {
    session = await openSession(ports, {
      id: event.session,
      cwd: event.cwd,
      at: event.at ?? undefined,
      afresh: event.event === 'prompt' || (event.event === 'session_start' && event.source !== 'compact'),
      isSubagent: Boolean(event.agent),
      timeLimit: event.event === 'turn_end' ? GATE_TIME_LIMIT_MS : TIME_LIMIT_MS,
    });
    if (session.movedFrom) (await import('./session/worktrees.ts')).followIntoWorktree(session, session.movedFrom);
    if (!isWithinTurn(event)) countTranscripts(session);
    const reply = await withinHostTurn(session, event);
    if (!isWithinTurn(event)) {
      recordAgentProcess(session);
      tellOfDamage(session);
    }
    // A turn's end that was overtaken has only found the pause, which whoever made it has told.
    if (reply.outcome !== 'cancelled') await notifyIfPaused(session);
    return withoutBlanks({ ...reply, notice: noticeOf(session) });
  } catch (error) {
    const reply = failure(messageOf(error), session?.language ?? locale);
    if (session && event.event === 'turn_end') return { ...reply, notice: await recordFailure(session, reply.notice) };
    return event.event === 'call' ? { ...reply, ok: false, code: 'error', text: reply.notice } : reply;
  }
}

/** These come from subagents too, and so often that they must stay cheap. */
function isWithinTurn({ event }: Event): boolean {
  return event === 'tool' || event === 'call' || event === 'usage' || event === 'wait';
}

/** Our own messages, and the turns of subagents. */
function isNotOurs(event: Event): boolean {
  return (event.event === 'prompt' && isOwnMessage(event.text)) || (Boolean(event.agent) && !isWithinTurn(event));
}

/** Some hosts report no interruption. There, a new turn that finds the last one unended is the only sign of it. */
async function withinHostTurn(session: Session, event: Event): Promise<Reply> {
  const id = event.agent || event.event === 'session_start' ? undefined : event.turn;
  const { hostTurn: last, lastAt } = session.state;
  if (!id || id === last?.id) return dispatch(session, event);

  if (last && !last.ended) cancelTurn(session, 'unended', { at: lastAt });
  // A message opens a turn only if it turns out not to be a command.
  if (event.event !== 'prompt') session.record({ type: 'host_turn', id });
  const reply = await dispatch(session, event);
  if (event.event === 'prompt' && !reply.handled) session.record({ type: 'host_turn', id });
  return reply;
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
    case 'error': {
      // A provider's error may quote the key that it refused.
      const detail = event.reason && (await import('../shell/secrets.ts')).hideCredentials(event.reason);
      cancelTurn(session, event.event === 'cancel' ? 'user' : 'provider', { detail });
      return {};
    }
    case 'undelivered':
      // Nothing will wake the agent, so a goal cannot go on by itself.
      if (session.state.goal?.state === 'active') cancelTurn(session, 'provider', { detail: event.reason });
      else session.record({ type: 'undelivered' });
      return {};
    case 'usage':
      session.record(usageRecord(event));
      return {};
    case 'wait':
      return (await import('./notify.ts')).onWait(session, event);
  }
}

/** So that the screens can tell when the agent is gone. */
function recordAgentProcess(session: Session): void {
  const { pid } = session.host;
  if (pid !== undefined && pid !== session.state.activity.pid) session.record({ type: 'agent_process', pid });
}

async function notifyIfPaused(session: Session): Promise<void> {
  if (session.notices.some(({ kind }) => kind === 'goal_paused'))
    await (await import('./notify.ts')).notifyOfPause(session);
}

/** One notice for the damaged records, of the session or its project, that nobody has been told of. */
function tellOfDamage(session: Session): void {
  const ofSession = Math.max(0, session.damaged - session.state.damageTold);
  if (ofSession > 0) session.record({ type: 'damage_told', count: session.damaged });

  const project = projectJournal(session.store, session.root);
  const { damaged, state } = project.load();
  const ofProject = Math.max(0, damaged - state.damageTold);
  if (ofProject > 0) project.append([{ type: 'damage_told', count: damaged }]);

  const untold = ofSession + ofProject;
  session.tell('fault', untold > 0 && sessionWords[session.language].damaged(untold));
}

function failure(cause: string, language: Language) {
  return { action: 'close', outcome: 'error', notice: sessionWords[language].failed(oneLine(cause)) } as const;
}

/** Returns the notice, with word of a goal that the failure paused. */
async function recordFailure(session: Session, notice: string): Promise<string> {
  const decision = { action: 'close', outcome: 'error', omitsAmendments: true } as const;
  try {
    recordStop(session, { type: 'decision', id: '', revision: session.state.revision, ...decision, notice: [notice] });
    await notifyIfPaused(session);
    return lines(notice, noticeOf(session));
  } catch {
    // The journal itself may be what failed, and the notice says so already.
    return notice;
  }
}

function withoutBlanks(reply: Reply): Reply {
  return Object.fromEntries(Object.entries(reply).filter(([, value]) => value !== undefined && value !== ''));
}
