import { evidenceWords } from '../../flows/odd/evidence.ts';
import type { Language } from '../common/language.ts';
import { oneLine } from '../common/text.ts';
import { displayCommand } from '../shell/display.ts';
import type { Ledger } from './ledger.ts';
import type { Refusal } from './rules.ts';

const CALLS_OFFERED = 5;

/** What is wrong with a citation, and what to do so that it holds. */
export function describeEvidenceRefusal(refusal: Refusal, language: Language): string {
  const words = evidenceWords[language];
  switch (refusal.code) {
    case 'wrong_check':
      return words.wrong_check(refusal.check);
    case 'failed':
      return words.failed(refusal.exit);
    case 'superseded':
      return words.superseded(refusal.by);
    case 'stale':
      return words.stale(oneLine(refusal.file));
    default:
      return words[refusal.code];
  }
}

export function describeLatestRuns({ runs }: Ledger, language: Language): string {
  const words = evidenceWords[language];
  const latest = runs.filter((run) => run.kind !== 'trivial').slice(-CALLS_OFFERED);
  const lines = latest.map((run) => words.run(run.number, displayCommand(run.command), run.exit));
  return lines.length > 0 ? [words.latestRuns, ...lines].join('\n') : words.noRuns;
}
