// What the agent is told of a citation that was refused.
import { evidenceWords } from '../../flows/odd/evidence.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import { displayCommand } from '../shell/display.ts';
import { hasEnded, type Ledger, type Run } from './ledger.ts';
import type { Refusal } from './rules.ts';

const CALLS_OFFERED = 5;

/** What is wrong with a citation, and what to do so that it holds. */
export function describeEvidenceRefusal(refusal: Refusal, language: Language): string {
  const words = evidenceWords[language];
  switch (refusal.code) {
    case 'wrong_check':
      return refusal.outside ? words.outside(refusal.check) : words.wrong_check(refusal.check);
    case 'failed':
      return words.failed(refusal.exit, refusal.failures ?? 0);
    case 'masked':
      return words.masked(refusal.instead);
    case 'superseded':
      return words.superseded(refusal.by);
    case 'stale':
      return refusal.file === undefined ? words.unseen : words.stale(oneLine(refusal.file));
    default:
      return words[refusal.code];
  }
}

export function describeLatestRuns({ runs }: Ledger, language: Language): string {
  const words = evidenceWords[language];
  const describeRun = (run: Run) => {
    const { number, command, exit, checks } = run;
    const results = !hasEnded(run) ? [] : [...new Set(checks.map(({ result }) => words.result[result]))];
    return `- ${number} \`${displayCommand(command)}\` (${[words.exit(exit), ...results].join(', ')})`;
  };
  const latest = runs.filter((run) => run.kind !== 'trivial').slice(-CALLS_OFFERED);
  return latest.length > 0 ? [words.latestRuns, ...latest.map(describeRun)].join('\n') : words.noRuns;
}
