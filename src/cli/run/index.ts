import type { Command } from 'commander';
import { runWords } from '../../../flows/goal/run.ts';
import type { Language } from '../../common/language.ts';
import { describeState } from '../../goal/describe.ts';
import type { Goal } from '../../goal/model.ts';
import { placeAt } from '../../hosts/install/place.ts';
import { describe } from '../describe.ts';
import { printJson, printView } from '../views/print.ts';
import { styleOf } from '../views/style.ts';
import { withoutKeys } from './agent.ts';
import { perform } from './perform.ts';
import { say } from './progress.ts';
import { type Ended, EXIT_STATUS, notifyOfEnd, reportOf } from './report.ts';
import { addOptions, Misuse, parseRequest, type Request, refuse } from './request.ts';
import { goalOf } from './session.ts';
import { errorView, reportView } from './view.ts';

export function define(command: Command, language: Language): void {
  const { help } = runWords[language];
  addOptions(describe(command, help, language), language)
    .addHelpText('after', `\n${help.statuses}`)
    .showHelpAfterError(help.more)
    .action(async () => {
      try {
        const request = parseRequest(command, language);
        await finishRun(await perform(request, placeAt(process.cwd(), 'project')), request);
      } catch (error) {
        if (error instanceof Misuse) refuse(command, error.message);
        throw error;
      }
    });
}

async function finishRun(ended: Ended, request: Request): Promise<void> {
  process.exitCode = EXIT_STATUS[ended.outcome];
  const goal = shownGoal(goalOf(ended.session), request);
  const warning = await notifyOfEnd(ended, goal);
  if (warning) say('warning', warning);
  const isInReport = !request.json && goal && ended.error === describeState(goal, ended.place.language);
  if (ended.error && (!isInReport || ended.output?.length))
    console.error(errorView(ended, styleOf(process.stderr)).join('\n'));
  if (request.json) printJson(reportOf(ended, goal, request));
  else if (goal) printView((style) => ['', ...reportView(ended, goal, request, style)]);
}

/** Its reason may be the provider's words. */
function shownGoal(goal: Goal | undefined, { hostArgs }: Request): Goal | undefined {
  if (goal?.reason?.detail === undefined) return goal;
  return { ...goal, reason: { ...goal.reason, detail: withoutKeys(goal.reason.detail, hostArgs) } };
}
