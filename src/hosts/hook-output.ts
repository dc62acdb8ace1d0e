// The answers that the hook-style hosts have in common. A key left undefined is not written.
import type { Reply } from '../events.ts';

/** Shows the notice to the user and gives the context to the agent. `event` is the host's name for the hook. */
export function inform(event: string, { notice, context }: Reply) {
  return {
    systemMessage: notice,
    hookSpecificOutput: context ? { hookEventName: event, additionalContext: context } : undefined,
  };
}

/** A command that we answered is kept from the model. */
export function answerPrompt(event: string, reply: Reply) {
  return reply.handled ? { decision: 'block', reason: reply.notice } : inform(event, reply);
}

/** Sends the agent back by blocking its stop, or lets the turn close. */
export function answerStop({ action, message, notice }: Reply) {
  return { systemMessage: notice, ...(action === 'continue' && { decision: 'block', reason: message }) };
}
