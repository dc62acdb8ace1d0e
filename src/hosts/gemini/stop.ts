import * as z from 'zod/mini';
import { languageAt } from '../../runtime/language.ts';
import { cache } from '../../system/cache.ts';
import { type Delivery, text } from '../delivery.ts';
import { answerStop } from '../hook-output.ts';
import { chatOf } from './chat.ts';
import { isPlanning } from './plan-mode.ts';

const NO_TEXT = '[no response text]';

/** The id of the reply at which each session last stopped. */
const stops = cache<string>('gemini-stop');

/** This also fires after a provider error, and when one of Gemini's own limits keeps it from asking the model. */
export async function afterAgent(delivery: Delivery) {
  const { caller, transcript, send } = delivery;
  const reply = finalReply(delivery);
  if (reply === undefined) {
    const { geminiWords } = await import('../../../flows/hosts/gemini.ts');
    const reason = geminiWords[languageAt(caller.cwd)].noReply;
    return { systemMessage: (await send({ ...caller, event: 'error', reason })).notice };
  }
  const waiting = isPlanning(caller.session, transcript) ? 'plan' : undefined;
  return answerStop(await send({ ...caller, event: 'turn_end', text: reply, waiting }));
}

/** `prompt_response` runs all the turn's replies together, so it is not empty after an error that followed one. */
function finalReply({ payload, caller, transcript }: Delivery): string | undefined {
  const { prompt_response } = z.object({ prompt_response: text }).parse(payload);
  if (!transcript) return prompt_response === NO_TEXT ? undefined : (prompt_response ?? undefined);
  const { reply } = chatOf(transcript);
  if (!reply || reply.tools.length > 0 || reply.id === stops.get(caller.session)) return undefined;
  stops.set(caller.session, reply.id);
  return reply.text;
}
