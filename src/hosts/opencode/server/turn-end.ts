// No hook can refuse the end of a turn, so we wait for the session to go idle and then send a new message.
import { opencodeWords } from '../../../../flows/hosts/opencode.ts';
import { lines, messageOf } from '../../../common/text.ts';
import type { Reply, Waiting } from '../../../events.ts';
import { languageAt } from '../../../settings/load.ts';
import { disk } from '../../../system/disk.ts';
import { notDelivered } from '../../translator.ts';
import { dataOf, type Part } from './api.ts';
import { rivalIn } from './config.ts';
import { type Conversation, type Step, send } from './conversation.ts';
import { addressed, flash, forAgent, forUser, tell } from './speech.ts';

/** The model has had its say. After any other step, the loop ends only if something stops it. */
export function hasStopped(step: Step | undefined): boolean {
  return step?.finish !== undefined && !step.calledTools && !['tool-calls', 'unknown'].includes(step.finish);
}

export async function onIdle(conversation: Conversation, wasBusy: boolean): Promise<void> {
  const { turn, trouble, step, arriving } = conversation;
  // An error or an abort says idle twice, and the user's own shell line or compaction is no turn.
  // But with nothing running, idle is all that tells of an abort during an audit.
  if (!turn || (turn === 'deciding' && wasBusy)) return;
  conversation.turn = undefined;
  const hasEnded = wasBusy && (trouble ? trouble.kind === 'question' : hasStopped(step));
  if (!hasEnded) return tell(conversation, (await send({ conversation }, stoppage(trouble, conversation))).notice);
  // A message that came just too late to join this turn takes its place.
  if (arriving && !(await arriving).handled) return;
  await carryOut(conversation, await endTurn(conversation, step));
}

/** An abort between two requests leaves no sign but a turn that did not finish. */
function stoppage(trouble: Conversation['trouble'], { instance }: Conversation) {
  if (trouble?.kind === 'error') return { event: 'error', reason: trouble.reason } as const;
  const reason =
    trouble?.kind === 'permission' ? opencodeWords[languageAt(disk, instance.directory)].refused : undefined;
  return { event: 'cancel', reason } as const;
}

export async function endTurn(conversation: Conversation, step: Step | undefined): Promise<Reply> {
  const facts = { text: step?.text, waiting: waitingOf(conversation), rival: rivalIn(conversation.instance.config) };
  conversation.turn = 'deciding';
  const reply = await send({ conversation }, { event: 'turn_end', ...facts });
  if (conversation.turn === 'deciding') conversation.turn = reply.action === 'continue' ? 'running' : undefined;
  return reply;
}

function waitingOf({ id, address, trouble, busy }: Conversation): Waiting | undefined {
  if (address?.agent === 'plan') return 'plan';
  if (trouble?.kind === 'question') return 'question';
  return [...busy].some((each) => each !== id) ? 'subagent' : undefined;
}

async function carryOut(conversation: Conversation, reply: Reply): Promise<void> {
  if (reply.action !== 'continue') return tell(conversation, reply.notice);
  const { client, oneShot, directory } = conversation.instance;
  if (oneShot) return takeBack(conversation, opencodeWords[languageAt(disk, directory)].runEnded);
  conversation.step = undefined;
  await dataOf(() => client.session.promptAsync(addressed(conversation, { parts: returnOf(reply) }))).catch(
    (error: unknown) => takeBack(conversation, messageOf(error)),
  );
}

async function takeBack(conversation: Conversation, reason: string): Promise<void> {
  conversation.turn = undefined;
  const replies = await Promise.all(notDelivered(reason).map((event) => send({ conversation }, event)));
  await flash(conversation.instance, lines(...replies.map(({ notice }) => notice)) || reason);
}

/** The message that sends the agent back, which the user sees as its notice. */
export function returnOf({ notice = '', message = '' }: Reply): Part[] {
  return [forUser(notice), forAgent(message)];
}
