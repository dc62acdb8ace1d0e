// What one of our tools answers.
import type * as z from 'zod/mini';
import { sessionWords } from '../../../flows/odd/session.ts';
import type { Language } from '../../common/language.ts';
import { lines } from '../../common/text.ts';
import { describeEvidenceRefusal, describeLatestRuns } from '../../evidence/describe.ts';
import { ledgerOf } from '../../evidence/ledger.ts';
import type { EvidenceContext, Judgement } from '../../evidence/rules.ts';
import { folderAfter, pathWithin } from '../../project/paths.ts';
import { gitRoot, isSameRepository } from '../../project/root.ts';
import type { Feature } from '../../records.ts';
import type { Session } from '../session/session.ts';

export type ToolResult =
  { ok: true; text: string } | { ok: false; code: string; text: string; task?: string; command?: string };

/** Reads the whole journal, so it is for citations only. */
export function evidenceContextOf(session: Session, feature?: Feature): EvidenceContext {
  const { workspace, env, settings, state } = session;
  // The agent may have moved on to another project, so the list's own one counts.
  const project =
    [session.root, state.root].find((root) => root && feature && pathWithin(root, feature.path)) ?? session.root;
  const repository = gitRoot(workspace, project) ?? project;
  return {
    ledger: ledgerOf(session.scan()),
    level: settings.odd.evidence,
    isInRepository(cwd, folder) {
      const where = workspace.realPath(folderAfter(cwd, folder, env));
      if (pathWithin(repository, where) !== undefined) return true;
      const other = gitRoot(workspace, where);
      return other !== undefined && isSameRepository(workspace, repository, other);
    },
  };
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
