// `odd why`: the last decision with its rule, and the story of the latest turn.
import type { Command } from 'commander';
import { historyWords } from '../../flows/cli/history.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import { type Mark, OUTCOME_MARKS } from '../reports/marks.ts';
import { type SessionView, viewSession } from '../reports/views.ts';
import { type StoryLine, type Why, whyOf } from '../reports/why.ts';
import { missingSession, remark, timeOf, turnProgress } from './views/parts.ts';
import { printJson, printView } from './views/print.ts';
import { chosenSession, describeView, type ViewOptions } from './views/session-option.ts';
import { pad, type Style, stack, widest } from './views/style.ts';

const STEPS_SHOWN = 40;

export function define(command: Command, language: Language): void {
  describeView(command, historyWords[language].why, language).action(({ session, json }: ViewOptions) => {
    const view = viewSession(process.cwd(), chosenSession(session, language));
    const why = whyOf(view);
    if (json) printJson(why);
    else if (view.id === undefined || view.state.root !== undefined) printView((style) => whyView(why, view, style));
  });
}

export function whyView(why: Why, view: SessionView, style: Style): string[] {
  const { language } = view;
  const nothingYet = () => remark('next', missingSession(view) ?? historyWords[language].why.undecided, style);
  return stack(why.decision ? decisionView(why.decision, language, style) : nothingYet(), [
    ...storyView(why, language, style),
    ...turnProgress(view, style),
  ]);
}

function decisionView(decision: NonNullable<Why['decision']>, language: Language, style: Style): string[] {
  const words = historyWords[language].why;
  const labelWidth = widest([words.rule, words.notice, words.next]);
  const field = (name: 'rule' | 'notice' | 'next') =>
    decision[name]
      .split('\n')
      .filter(Boolean)
      .flatMap((line, index) => {
        const label = style.paint('quiet', pad(index === 0 ? words[name] : '', labelWidth));
        const [, bullet = '', text = ''] = /^(- )?(.*)$/.exec(oneLine(line)) ?? [];
        return style.wrap(style.prose(text), `  ${label}  ${bullet}`);
      });
  const facts = style.paint('quiet', `${decision.outcome} · ${timeOf(decision.at, language)}`);
  const mark = style.mark(decision.cause === 'provider' ? 'failed' : OUTCOME_MARKS[decision.outcome]);
  const headline = style.wrap(`${style.paint('strong', decision.title)}  ${facts}`, `${mark} `);
  return [...headline, ...field('notice'), ...field('rule'), ...field('next')];
}

function storyView({ story, running }: Why, language: Language, style: Style): string[] {
  if (story.length === 0) return [];
  const words = historyWords[language].why;
  const shown = story.slice(-STEPS_SHOWN).map((line) => ({ ...line, time: timeOf(line.at, language) }));
  const timeWidth = widest(shown.map(({ time }) => time));
  const hidden = story.length - shown.length;
  return [
    style.paint('strong', words.thisTurn) + style.paint('quiet', running ? `  ${words.running}` : ''),
    ...(hidden > 0 ? style.wrap(style.paint('quiet', words.earlier(hidden)), '  ') : []),
    ...shown.flatMap((line) =>
      remark(storyMark(line), line.text, style, `  ${style.paint('quiet', pad(line.time, timeWidth))}  `),
    ),
  ];
}

function storyMark(line: StoryLine): Mark {
  if (line.kind === 'return' || line.kind === 'close') return OUTCOME_MARKS[line.code];
  if (line.kind === 'task') return line.code;
  const marks = {
    message: 'plain',
    feature: 'plain',
    goal: 'active',
    cancel: 'paused',
    restart: 'paused',
    refusal: 'failed',
    amendment: 'warning',
    doubt: 'warning',
    weakened: 'warning',
    wait: 'blocked',
  } as const;
  return marks[line.kind];
}
