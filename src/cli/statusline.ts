import type { Command } from 'commander';
import { viewsWords } from '../../flows/cli/views.ts';
import type { Language } from '../common/language.ts';
import { printJson } from './views/print.ts';
import { chosenSession, describeView, type ViewOptions } from './views/session-option.ts';
import { printStatusline } from './views/statusline.ts';

export function define(command: Command, language: Language): void {
  describeView(command, viewsWords[language].statusline, language).action(({ session, json }: ViewOptions) =>
    printStatusline(chosenSession(session, language), json && ((line) => printJson({ line }))),
  );
}
