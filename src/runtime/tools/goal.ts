// The agent's goal tools. It can start a goal, and declare it complete or blocked; all else is the user's.
import * as z from 'zod/mini';
import { goalWords } from '../../../flows/goal/goal.ts';
import { MAX_MESSAGE_LENGTH } from '../../common/own-messages.ts';
import { oneLine, shorten } from '../../common/text.ts';
import { MAX_TEXT } from '../../document/limits.ts';
import { judge } from '../../evidence/rules.ts';
import { briefing } from '../../goal/messages.ts';
import { isUnfinished } from '../../goal/model.ts';
import { openTasksWithin } from '../../odd/messages.ts';
import { countTasks, holdsTurn } from '../../project/lists.ts';
import { type Citation, citation } from '../../records.ts';
import { hideCredentials } from '../../shell/secrets.ts';
import { checkObjective, proposalOf, startRecords } from '../commands/goal.ts';
import { compareFiles } from '../documents/compare.ts';
import { heldFeatures, knownFeatures, loadLists } from '../session/features.ts';
import type { Session } from '../session/session.ts';
import { evidenceContextOf, invalidInput, refusal, refusedEvidence, type ToolResult } from './result.ts';

const OBJECTIVE_SHOWN = 200;
const MAX_CITATIONS = 50;

const text = z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_TEXT));
const createSchema = z.object({ objective: z.string() });
const updateSchema = z.discriminatedUnion('status', [
  z.object({
    status: z.literal('complete'),
    summary: text,
    evidence: z.pipe(
      z.transform((given): unknown => [given ?? []].flat()),
      z.array(z.catch(citation, {})).check(z.maxLength(MAX_CITATIONS)),
    ),
  }),
  z.object({ status: z.literal('blocked'), reason: text }),
]);

export async function createGoal(session: Session, input: unknown): Promise<ToolResult> {
  const { language } = session;
  const words = goalWords[language];
  const parsed = createSchema.safeParse(input);
  if (!parsed.success) return invalidInput(parsed.error, words.agent.createUsage, language);
  if (isUnfinished(session.state.goal)) return refusal('exists', words.agent.exists);
  if (session.state.turn.cancelled) return refusal('invalid', words.agent.cancelled);
  const checked = checkObjective(parsed.data.objective, language);
  if ('refusal' in checked) return refusal('invalid', checked.refusal);

  const objective = hideCredentials(checked.objective);
  const wasAsked = session.state.turn.request.asksForGoal;
  session.record(...(wasAsked ? await startRecords(session, objective, true) : proposalOf(session, objective)));
  const describe = wasAsked ? words.startedByAgent : words.proposedByAgent;
  session.tell('answer', describe(shorten(oneLine(objective), OBJECTIVE_SHOWN)));
  return getGoal(session);
}

export function getGoal({ state: { goal }, language }: Session): ToolResult & { ok: true } {
  return { ok: true, text: goal ? briefing(goal, language) : goalWords[language].agent.none };
}

export async function updateGoal(session: Session, input: unknown): Promise<ToolResult> {
  const words = goalWords[session.language].agent;
  const parsed = updateSchema.safeParse(input);
  if (!parsed.success) return invalidInput(parsed.error, words.updateUsage, session.language);
  if (session.state.goal?.state !== 'active') return refusal('invalid', words.inactive);
  if (parsed.data.status === 'complete') return complete(session, parsed.data.summary, parsed.data.evidence);
  session.record({ type: 'goal_block', reason: hideCredentials(parsed.data.reason) });
  return { ok: true, text: words.blocked };
}

async function complete(session: Session, summary: string, citations: Citation[]): Promise<ToolResult> {
  const { language } = session;
  const words = goalWords[language].agent;
  await compareFiles(session, await knownFeatures(session));
  const lists = await loadLists(session, heldFeatures(session.state));
  if (countTasks(lists, holdsTurn) > 0) {
    return refusal('open_tasks', words.open_tasks, openTasksWithin(MAX_MESSAGE_LENGTH, lists, language));
  }

  const context = evidenceContextOf(session);
  const evidence = [];
  for (const cited of citations.length > 0 ? citations : [{}]) {
    if ((cited.text?.length ?? 0) > MAX_TEXT) return refusal('invalid', words.updateUsage);
    const judgement = judge(cited, {}, context);
    if (!judgement.ok) return refusedEvidence(judgement, context, language);
    // The call's number names it for good, and holds no credential.
    const { proof } = judgement;
    evidence.push({ citation: { text: hideCredentials(cited.text ?? ''), call_id: proof.call }, proof });
  }
  session.record({ type: 'goal_claim', summary: hideCredentials(summary), evidence });
  return { ok: true, text: words.completionAccepted };
}
