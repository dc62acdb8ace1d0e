// What one of our tools answers.
import type * as z from 'zod/mini';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { lines } from '../../common/text.ts';
import { describeEvidenceRefusal, describeLatestRuns } from '../../evidence/describe.ts';
import { ledgerOf } from '../../evidence/ledger.ts';
import type { EvidenceContext, Judgement } from '../../evidence/rules.ts';
import { sourcesOf } from '../session/features.ts';
import type { Session } from '../session/session.ts';

export type ToolResult =
  { ok: true; text: string } | { ok: false; code: string; text: string; task?: string; command?: string };

/** Reads the whole journal, so it is for citations only. */
export function evidenceContextOf(session: Session): EvidenceContext {
  return { ledger: ledgerOf(session.scan()), level: session.settings.odd.evidence, sources: sourcesOf(session) };
}

export function refusal(code: string, ...text: string[]): ToolResult & { ok: false } {
  return { ok: false, code, text: lines(...text) };
}

export function invalidInput({ issues }: z.core.$ZodError, usage: string, language: Language): ToolResult {
  const fields = [...new Set(issues.map(({ path }) => path.map(String).join('.')))].filter(Boolean);
  return refusal('invalid', fields.length > 0 ? sessionWords[language].badFields(fields.join(', ')) : '', usage);
}

export function refusedEvidence(judgement: Judgement & { ok: false }, { ledger }: EvidenceContext, language: Language) {
  const { code } = judgement.refusal;
  const text = [describeEvidenceRefusal(judgement.refusal, language), describeLatestRuns(ledger, language)];
  return { ...refusal(code, ...text), command: judgement.shown };
}
