import { ledgerOf } from '../../evidence/ledger.ts';
import type { Grounds } from '../../evidence/rules.ts';
import { sourcesOf } from './features.ts';
import type { Session } from './session.ts';

/** Reads the whole journal, so it is for citations only. */
export function groundsOf(session: Session): Grounds {
  return { ledger: ledgerOf(session.scan()), level: session.settings.odd.evidence, sources: sourcesOf(session) };
}
