// Copilot CLI's past sessions: a folder each, all projects together, with the subagents' rows among the agent's.
import path from 'node:path';
import * as z from 'zod/mini';
import { isOwnMessage } from '../../common/own-messages.ts';
import type { PastEvent } from '../../reports/audit.ts';
import { entriesOf, type PastSessions, rowsIn, writtenSince } from '../past.ts';
import { copilotCallEvents } from './calls.ts';
import { afterRow, anyRow, NO_PROGRESS, type Row, sessionsFolder, transcriptOf, waitingIn } from './transcript.ts';

const firstRow = z.object({
  type: z.literal('session.start'),
  data: z.object({ sessionId: z.string(), context: z.object({ cwd: z.string() }) }),
});

export const past: PastSessions = {
  folder: sessionsFolder,
  find: ({ since }) =>
    writtenSince(
      since,
      entriesOf(sessionsFolder()).map((each) => transcriptOf(path.basename(each))),
    ),
  recognise(row, file) {
    const { data } = firstRow.safeParse(row).data ?? {};
    return data && { id: data.sessionId, folder: data.context.cwd, events: () => eventsOf(file) };
  },
};

const BULK = /^\{"type":"(?:hook\.|model\.|system\.message|session\.usage)/;
/** No row marks a stop: it is a reply that one of these follows, and no call. */
const AFTER_STOP = ['user.message', 'system.notification', 'session.shutdown', 'session.resume'];

function* eventsOf(file: string): Iterable<PastEvent> {
  const calls = new Map<string | undefined, Row['data']>();
  const jobs = new Set<string>();
  let progress = NO_PROGRESS;
  let stop: PastEvent | undefined;
  for (const stored of rowsIn(file, BULK)) {
    const row = anyRow.safeParse(stored).data;
    if (!row) continue;
    const { type, id, agentId: agent, data } = row;
    const at = Date.parse(row.timestamp);
    progress = afterRow(progress, row);
    if (type === 'tool.execution_start') calls.set(data.toolCallId, data);
    if (type === 'tool.execution_complete') {
      const { toolName = '', arguments: input } = calls.get(data.toolCallId) ?? {};
      calls.delete(data.toolCallId);
      // With no result it was refused, or never ran. `content` may end in what a hook added.
      const told = data.result?.content.replace(/\n\nTool "\w+" succeeded\. Additional guidance [\s\S]*/, '');
      for (const event of told === undefined ? [] : copilotCallEvents(toolName, input, told)) {
        if (event.job && !agent) jobs[event.name === 'job_start' ? 'add' : 'delete'](event.job);
        yield { ...event, at, agent };
      }
    }
    if (agent) continue;
    if (stop && AFTER_STOP.includes(type)) yield stop;
    if (AFTER_STOP.includes(type) || progress.last?.is !== 'replied') stop = undefined;
    if (type === 'session.task_complete' || (type === 'assistant.message' && data.model)) {
      stop = {
        event: 'turn_end',
        at,
        text: data.content ?? data.summary,
        waiting: waitingIn(progress),
        jobs: [...jobs],
      };
    }
    if (type === 'session.resume') jobs.clear();
    if (type === 'abort' || type === 'session.error') yield { event: 'cancel', at };
    const text = type === 'user.message' && !data.source && data.content;
    if (text && !isOwnMessage(text)) yield { event: 'prompt', at, text, key: id };
  }
  if (stop) yield stop;
}
