import type { Command } from 'commander';
import { historyWords } from '../../flows/cli/history.ts';
import type { Language } from '../common/language.ts';
import { viewSession } from '../reports/views.ts';
import { whyOf } from '../reports/why.ts';
import { describeView, type ViewOptions } from './views/options.ts';
import { printJson, printView } from './views/print.ts';
import { whyView } from './views/why.ts';

export function define(command: Command, language: Language): void {
  describeView(command, historyWords[language].why, language).action(({ session, json }: ViewOptions) => {
    const scene = viewSession(process.cwd(), session);
    const why = whyOf(scene);
    if (json) printJson(why);
    else printView((style) => whyView(why, scene, style));
  });
}
