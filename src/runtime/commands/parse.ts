// The messages that odd answers itself.
import type { Language } from '../../common/language.ts';
import { type GoalCommand, parseGoalCommand } from '../../goal/commands.ts';

export type Flow = 'odd' | 'goal';

export type Command =
  | { kind: 'cancel' | 'list' | 'tasks' | 'usage' }
  | { kind: 'switch'; flow: Flow; enabled: boolean }
  | { kind: 'use'; name: string }
  | { kind: 'done'; id: string; note?: string }
  | { kind: 'goal'; goal: GoalCommand };

export function parseCommand(
  message: string,
  hostHasGoalCommand = false,
  language: Language = 'en',
): Command | undefined {
  const text = message.trim();
  if (/^\/cancel$/i.test(text)) return { kind: 'cancel' };

  const [, slash, flowArguments] = /^(\/?)flow(?:\s+([\s\S]*))?$/i.exec(text) ?? [];
  if (slash !== undefined) {
    const command = parseFlowCommand(flowArguments ?? '');
    const isOrdinary = command.kind === 'usage' || (isSentence(command) && !text.startsWith('flow goal'));
    return slash || !isOrdinary ? command : undefined;
  }

  const [opening] = /^(?:goal:|meta:|\/goal(?!\S))/i.exec(text) ?? [];
  if (opening?.toLowerCase() === 'meta:' && language !== 'es') return undefined;
  if (!opening || (opening.startsWith('/') && hostHasGoalCommand)) return undefined;
  const command = { kind: 'goal', goal: parseGoalCommand(text.slice(opening.length)) } as const;
  return opening === opening.toLowerCase() || opening.startsWith('/') || !isSentence(command) ? command : undefined;
}

/** People open ordinary requests with "Goal:", so what could be one is ours only in lower case or after a slash. */
function isSentence(command: Command): boolean {
  if (command.kind !== 'goal') return false;
  const { goal } = command;
  return goal.kind === 'start' || (goal.kind === 'budget' && !/\d/.test(goal.amount));
}

/** What follows `/flow`. */
export function parseFlowCommand(text: string): Command {
  const words = text.trim().toLowerCase().split(/\s+/, 3).join(' ');
  if (words === '') return { kind: 'list' };
  if (words === 'odd') return { kind: 'tasks' };

  const [, flow, position] = /^(odd|goal) (on|off)$/.exec(words) ?? [];
  if (flow === 'odd' || flow === 'goal') return { kind: 'switch', flow, enabled: position === 'on' };
  // Neither a switch nor, surely, an objective.
  if (/^goal:? (on|off)\p{P}*$/u.test(words)) return { kind: 'usage' };
  const [, name] = /^odd\s+use\s+(.+)$/i.exec(text.trim()) ?? [];
  if (name) return { kind: 'use', name };
  const [, id, note] = /^odd\s+done\s+(\S+?)[,:]?(?:\s+([\s\S]+))?$/i.exec(text.trim()) ?? [];
  if (id) return { kind: 'done', id, note };
  const [goal] = /^goal(?::|(?!\S))/i.exec(text.trim()) ?? [];
  return goal ? { kind: 'goal', goal: parseGoalCommand(text.trim().slice(goal.length)) } : { kind: 'usage' };
}
