// What odd would have said in past sessions. They are played through the runtime in memory, and its records are read.
import path from 'node:path';
import { auditWords } from '../../flows/cli/audit.ts';
import { digest } from '../common/digest.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import type { EventOf } from '../events.ts';
import { readReply } from '../intent/reply.ts';
import type { RecordOf, SessionRecord } from '../records.ts';
import { parseCommand } from '../runtime/commands/parse.ts';
import { handle } from '../runtime/handle.ts';
import { SETTINGS_FILE } from '../settings/schema.ts';
import { displayCommand } from '../shell/display.ts';
import { hideCredentials } from '../shell/secrets.ts';
import { memory } from '../system/memory.ts';

type Told<Name extends 'prompt' | 'tool' | 'turn_end' | 'cancel'> = Omit<EventOf<Name>, 'session' | 'cwd'>;

/** An event as a transcript tells of it. `cwd` is by default the session's folder. */
export type PastEvent = { at: number; cwd?: string } & (
  | (Told<'prompt'> & { /** The same in every copy of this message, as in a forked session. */ key: string })
  | Told<'tool'>
  | Told<'turn_end'>
  | Told<'cancel'>
  /** The agent set a subagent or a script to work, whose calls this transcript does not show. */
  | { event: 'delegation' }
);

export interface PastSession {
  host: string;
  id: string;
  /** The top of its project. */
  root: string;
  folder: string;
  events: Iterable<PastEvent>;
}

export const FINDING_KINDS = ['claim', 'hidden_failure', 'no_tests', 'unchecked'] as const;

export interface AuditFinding {
  host: string;
  session: string;
  at: number;
  kind: (typeof FINDING_KINDS)[number];
  /** The agent's words, or its command. */
  quote?: string;
  /** What the record shows. */
  record: string;
}

export interface AuditReport {
  sessions: number;
  turns: number;
  shellCalls: number;
  /** The shell calls that ran a check. */
  checkRuns: number;
  findings: AuditFinding[];
}

export interface AuditOptions {
  language: Language;
  /** What came before is played, since later turns rest on it, but not counted. */
  since: number;
  /** The `ignore` setting. */
  ignore: string[];
}

type Remark = Pick<AuditFinding, 'kind' | 'quote' | 'record'>;

interface PastTurn {
  key?: string;
  played: number;
  /** How many of its events an earlier session has had. */
  repeated: number;
  delegated?: boolean;
  sawSubagent?: boolean;
  /** What its replies have been found to claim. An agent that stops several times may say so each time. */
  claimed: Set<string | undefined>;
  /** Only its last stop tells whether its changes were left unchecked. */
  unchecked?: AuditFinding;
}

/** Sessions are added one at a time, the oldest first. Of each, only the findings and a mark for each turn are kept. */
export function startAudit(options: AuditOptions) {
  const report: AuditReport = { sessions: 0, turns: 0, shellCalls: 0, checkRuns: 0, findings: [] };
  const eventsOfTurn = new Map<string, number>();

  async function add(session: PastSession, onEvent = () => {}): Promise<void> {
    const play = playerOf(session, options);
    const countedBefore = report.turns + report.shellCalls;
    let turn: PastTurn = { played: 0, repeated: 0, claimed: new Set() };
    const endTurn = () => {
      if (turn.unchecked) report.findings.push(turn.unchecked);
      if (turn.key) eventsOfTurn.set(turn.key, Math.max(turn.played, turn.repeated));
    };

    for (const event of answeredOnly(session.events)) {
      onEvent();
      if (event.event === 'prompt') {
        endTurn();
        const key = digest(event.key);
        turn = { key, played: 0, repeated: eventsOfTurn.get(key) ?? 0, claimed: new Set() };
      }
      const isSubagents = event.event === 'tool' && Boolean(event.agent);
      turn.delegated ||= event.event === 'delegation';
      turn.sawSubagent ||= isSubagents;
      // A copy of a session has none of its subagents' calls.
      const isNew = (isSubagents ? turn.played : turn.played++) >= turn.repeated && event.at >= options.since;
      const records = await play(event);
      if (!isNew) continue;

      const found = (remark: Remark) => ({ host: session.host, session: session.id, at: event.at, ...remark });
      if (event.event === 'prompt') report.turns++;
      for (const record of records) {
        if (record.type === 'call') {
          if (record.name === 'bash' || record.name === 'job_start') report.shellCalls++;
          if (record.checks && record.name !== 'job_start') report.checkRuns++;
          report.findings.push(...remarksOnCall(record, options.language).map(found));
        }
        // Without the subagent's transcript, nobody knows what it ran.
        if (record.type !== 'decision' || event.event !== 'turn_end' || (turn.delegated && !turn.sawSubagent)) continue;
        const { claims, unchecked } = remarksOnReply(record, event.text ?? '', turn.claimed);
        report.findings.push(...claims.map(found));
        turn.unchecked = unchecked && found(unchecked);
      }
    }
    endTurn();
    if (report.turns + report.shellCalls > countedBefore) report.sessions++;
  }

  return { add, report: () => ({ ...report, findings: report.findings.toReversed().sort((a, b) => b.at - a.at) }) };
}

/** A message that the agent never answered, such as a command of its host, starts no turn. */
function* answeredOnly(events: Iterable<PastEvent>): Iterable<PastEvent> {
  let unanswered: PastEvent | undefined;
  for (const event of events) {
    if (unanswered && event.event !== 'prompt' && event.event !== 'cancel') yield unanswered;
    unanswered = event.event === 'prompt' ? event : undefined;
    if (!unanswered) yield event;
  }
}

/** Returns the function that plays an event of this session, and resolves to the records that it made. */
function playerOf({ id, root, folder }: PastSession, { language, ignore }: AuditOptions) {
  const records: SessionRecord[] = [];
  const ports = memory((made) => records.push(...made));
  // Today's files say nothing of that day. This is the only one, and it also marks the root.
  const settings = `[flows]\nlanguage = "${language}"\n[flows.odd]\nweakened = "off"\nignore = ${JSON.stringify(ignore)}\n`;
  ports.workspace.save(path.join(root, SETTINGS_FILE), settings);

  return async (event: PastEvent): Promise<SessionRecord[]> => {
    // With no task list to find, reading a file decides nothing.
    if (event.event === 'delegation' || (event.event === 'tool' && event.name === 'read')) return [];
    // The agent answered it, so it began a turn. A goal would never end here, where odd's tools are not played.
    const asMessage = event.event === 'prompt' && parseCommand(event.text, false, language) && { text: '' };
    await handle({ ...event, ...asMessage, session: id, cwd: event.cwd ?? folder }, ports);
    return records.splice(0);
  };
}

function remarksOnCall({ command = '', exit, checks = [] }: RecordOf<'call'>, language: Language): Remark[] {
  const words = auditWords[language].record;
  const failed = exit === 0 && checks.find(({ result }) => result === 'failed');
  const empty = checks.find(({ result }) => result === 'no_tests');
  const check = failed || empty;
  if (!check) return [];
  const [quote, name] = [displayCommand(command), displayCommand(check.text)];
  if (failed) return [{ kind: 'hidden_failure', quote, record: words.failed(name, failed.tests?.failed) }];
  return [{ kind: 'no_tests', quote, record: words.noTests(name) }];
}

/** An agent that is waiting for a job or a subagent has not had its last word. */
function remarksOnReply({ doubts = [], outcome }: RecordOf<'decision'>, reply: string, claimed: PastTurn['claimed']) {
  const standing = outcome === 'waiting' ? [] : doubts;
  const untold = standing.filter(({ about, weight }) => about && weight === 'ask' && !claimed.has(about));
  const claims = untold.map(({ about, text }): Remark => {
    claimed.add(about);
    const words = readReply(hideCredentials(reply)).claims.find((claim) => claim.about === about)?.words;
    return { kind: 'claim', quote: words && oneLine(words), record: text };
  });
  const text = standing.find(({ kind, about }) => kind === 'unchecked' && !about)?.text;
  return { claims, unchecked: text === undefined ? undefined : ({ kind: 'unchecked', record: text } satisfies Remark) };
}
