import type { Command } from 'commander';
import { historyWords } from '../../flows/cli/history.ts';
import { viewsWords } from '../../flows/cli/views.ts';
import type { Language } from '../common/language.ts';
import { statsOf } from '../reports/stats.ts';
import { viewSession } from '../reports/views.ts';
import { describe } from './describe.ts';
import { printJson, printView } from './views/print.ts';
import { statsView } from './views/stats.ts';

export function define(command: Command, language: Language): void {
  describe(command, historyWords[language].stats, language)
    .option('--json', viewsWords[language].json)
    .action(({ json }: { json?: true }) => {
      const scene = viewSession(process.cwd());
      const stats = statsOf(scene);
      if (json) printJson(stats);
      else printView((style) => statsView(stats, scene, style));
    });
}
