// A line as a chain of pipelines.

import type { CommandNode, PipelineNode, Script } from 'unbash';
import { innerScript, invocationOf } from './invocation.ts';
import { doesWork, isLook, isTest } from './programs.ts';
import { isNegated, type Step } from './steps.ts';

/** One pipeline of a line, and the operator that leads to it. */
export interface Link {
  after: string;
  start: number;
  negated: boolean;
  background: boolean;
  stages: readonly CommandNode[];
}

export function linksOf(script: Script): Link[] {
  return script.commands.flatMap(({ command, background = false }) => {
    const pipelines: readonly PipelineNode[] = command.type === 'AndOr' ? command.commands : [command];
    return pipelines.map((node, at) => ({
      after: (command.type === 'AndOr' && command.operators[at - 1]) || ';',
      start: node.pos,
      negated: node.type === 'Pipeline' && isNegated(node.prefixes),
      background,
      stages: node.type === 'Pipeline' ? node.commands : [node],
    }));
  });
}

/** The line inside `( … )`, `{ …; }` or a plain `bash -c '…'`. */
export function groupedText(line: string, stage: CommandNode): string | undefined {
  if (stage.type === 'Redirected') return groupedText(line, stage.command);
  if (stage.type === 'Subshell' || stage.type === 'BraceGroup') return line.slice(stage.pos + 1, stage.end - 1);
  if (stage.type !== 'Command' || stage.prefix.length > 0) return undefined;
  const invocation = invocationOf(stage);
  return invocation.wrappers.length === 0 ? innerScript(invocation, stage)?.text : undefined;
}

/** Whether a step does no work, but for asking the way: `cd "$(git rev-parse …)"`, `[ -f .env ] && source .env`. */
export function onlyPrepares(step: Step): boolean {
  if (!doesWork(step)) return true;
  if (step.feeds?.substituted) return isLook(step);
  return step.guards && isTest(step);
}
