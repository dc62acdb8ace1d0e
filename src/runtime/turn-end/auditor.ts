import { goalWords } from '../../../flows/goal/goal.ts';
import { messageOf } from '../../common/text.ts';
import { ledgerOf } from '../../evidence/ledger.ts';
import { type AuditFacts, auditNote, auditQuestion, readAnswer } from '../../goal/audit.ts';
import { AUDIT_TIME_LIMIT_MS, type Goal } from '../../goal/model.ts';
import type { AskModel } from '../../ports.ts';
import type { Audit } from '../../records.ts';
import { AUDITOR_ENV } from '../agent-env.ts';
import type { Session } from '../session/session.ts';
import { usageRecord } from '../session/usage.ts';

/** Undefined if the user switched the auditor off. Whatever goes wrong with it is the verdict `failed`. */
export async function askAuditor(session: Session, goal: Goal, facts: AuditFacts): Promise<Audit | undefined> {
  const words = goalWords[session.language];
  const { auditor, auditorCommand } = session.settings.goal;
  if (!auditor) return undefined;
  const ask = auditorCommand?.length ? askProgram(session, auditorCommand) : session.host.askModel;
  if (!ask) return { verdict: 'absent', note: '' };

  session.record({ type: 'goal_audit' });
  const prompt = inertJson(auditQuestion(goal, ledgerOf(session.scan()), facts));
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), AUDIT_TIME_LIMIT_MS);
  const timedOut = new Promise<never>((_, reject) => {
    stop.signal.addEventListener('abort', () => reject(new Error(words.auditTimedOut)));
  });
  try {
    const answer = await Promise.race([timedOut, ask({ system: words.auditor, prompt }, stop.signal)]);
    if ('unavailable' in answer) return { verdict: 'absent', note: auditNote(answer.unavailable) };
    const { text, usage } = answer;
    if (usage) session.record(usageRecord(usage));
    return readAnswer(text) ?? { verdict: 'failed', note: words.auditUnreadable };
  } catch (error) {
    return { verdict: 'failed', note: auditNote(messageOf(error)) };
  } finally {
    clearTimeout(timer);
  }
}

/** Agents take `@name` and `$name` in a prompt for a file or a skill to attach. Escaped, the JSON names none. */
function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(/[@$]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

function askProgram({ workspace, root: cwd, env }: Session, argv: string[]): AskModel {
  return async ({ prompt }, signal) => ({
    text: await workspace.run(argv, { input: prompt, signal, cwd, env: { ...env, ...AUDITOR_ENV } }),
  });
}
