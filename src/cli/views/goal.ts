import { viewsWords } from '../../../flows/cli/views.ts';
import { goalWords } from '../../../flows/goal/goal.ts';
import type { Language } from '../../common/language.ts';
import { oneLine, shorten } from '../../common/text.ts';
import { describeNextSteps, describeState, minutesOf } from '../../goal/describe.ts';
import type { ShownGoal } from '../../goal/standing.ts';
import { GOAL_MARKS } from '../../reports/marks.ts';
import { INDENT, remark } from './parts.ts';
import { pad, type Style, widest } from './style.ts';

const OBJECTIVE_SHOWN = 300;
const METER_LENGTH = 12;

/** `brief` gives each fact one line, and leaves out the evidence and the advice. */
export function goalView(goal: ShownGoal, language: Language, style: Style, brief: boolean): string[] {
  const advice = brief ? [] : remark('next', describeNextSteps(goal, language), style, INDENT);
  return [...goalFacts(goal, language, style, brief), ...advice];
}

export function goalFacts(goal: ShownGoal, language: Language, style: Style, brief = false): string[] {
  const words = goalWords[language];
  const say = (text: string, lead = INDENT) => (brief ? [style.cut(lead + text)] : style.wrap(text, lead));
  const mark = GOAL_MARKS[goal.state];
  const evaluating = goal.evaluating ? ` ${viewsWords[language].evaluating}` : '';
  const completion = goal.state === 'complete' ? goal.completion : undefined;
  const evidence = (completion?.evidence ?? []).map(
    ({ citation, proof }) => `${citation.text ?? ''} (\`${proof.shown}\`)`,
  );
  return [
    ...say(style.mark(mark, describeState(goal, language) + evaluating), `${style.mark(mark)} `),
    ...say(style.paint('strong', shorten(oneLine(goal.objective), OBJECTIVE_SHOWN))),
    ...(completion ? say(words.summary(oneLine(completion.summary))) : []),
    ...(brief ? [] : evidence.flatMap((text) => remark('done', text, style, INDENT))),
    ...(goal.note ? say(words.note(oneLine(goal.note))) : []),
    ...meters(goal, language, style).flatMap(({ lead, text }) => say(text, lead)),
  ];
}

function meters(goal: ShownGoal, language: Language, style: Style): { lead: string; text: string }[] {
  const words = viewsWords[language].status;
  const number = (amount: number) => amount.toLocaleString(language, { maximumFractionDigits: 1 });
  const nameWidth = widest(Object.values(words.meters));
  const usage = { continuations: goal.continuations, minutes: minutesOf(goal), tokens: goal.tokens };

  return (['continuations', 'minutes', 'tokens'] as const).map((name) => {
    const [used, limit] = [usage[name], goal.limits[name]];
    const fraction = limit > 0 ? used / limit : 0;
    const tone = goal.state === 'complete' ? 'good' : fraction >= 1 ? 'bad' : 'working';
    const cached = name === 'tokens' && goal.cacheReads > 0 ? ` · ${words.cacheReads(number(goal.cacheReads))}` : '';
    return {
      lead: `${INDENT}${style.paint('quiet', pad(words.meters[name], nameWidth))}  ${style.bar(fraction, METER_LENGTH, tone)}  `,
      text: `${number(used)}/${limit > 0 ? number(limit) : '∞'}${style.paint('quiet', cached)}`,
    };
  });
}
