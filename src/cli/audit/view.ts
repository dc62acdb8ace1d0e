// The audit's screen: the totals, the newest findings with the agent's words beside the record, and the next step.
import { auditWords } from '../../../flows/cli/audit.ts';
import type { Language } from '../../common/language.ts';
import { oneLine } from '../../common/text.ts';
import { withTilde } from '../../hosts/install/place.ts';
import { hostNamed } from '../../hosts/list.ts';
import { type AuditFinding, type AuditReport, FINDING_KINDS } from '../../reports/audit.ts';
import type { Mark } from '../../reports/marks.ts';
import { INDENT, remark } from '../views/parts.ts';
import { pad, type Style, stack, widest } from '../views/style.ts';
import type { Sources } from './transcripts.ts';

type Audit = AuditReport & Omit<Sources, 'sessions'> & { since: number };

const FINDINGS_SHOWN = 6;
const SKIPPED_SHOWN = 5;
const MARK_OF: Record<AuditFinding['kind'], Mark> = {
  claim: 'failed',
  hidden_failure: 'failed',
  no_tests: 'warning',
  unchecked: 'warning',
};

interface Options {
  place: { root: string; language: Language };
  all?: boolean;
}

export function auditView(audit: Audit, { place: { root, language }, all }: Options, style: Style): string[] {
  const words = auditWords[language];
  const { sessions, findings, skipped, looked, since } = audit;
  const quiet = (text: string) => style.wrap(style.paint('quiet', text));
  const skippedShown = all ? skipped : skipped.slice(0, SKIPPED_SHOWN);
  const skips = [
    ...skippedShown.flatMap(({ file, reason }) =>
      remark('warning', words.skipped.line(withTilde(file), reason), style),
    ),
    ...(skipped.length > skippedShown.length ? quiet(words.more(skipped.length - skippedShown.length)) : []),
  ];
  const period = since > 0 ? words.period(new Date(since).toLocaleDateString(language, { dateStyle: 'medium' })) : '';

  if (sessions === 0) {
    const width = widest(looked.map(({ title }) => title));
    const places = looked.flatMap(({ title, folder }) =>
      style.wrap(oneLine(withTilde(folder)), `${INDENT}${pad(title, width)}  `),
    );
    if (looked.length === 0) return stack(style.wrap(words.noneInFiles(period)), skips);
    const heading = style.wrap(words.none(oneLine(withTilde(root)), period));
    return stack([...heading, ...places], skips, remark('next', words.next.elsewhere, style));
  }

  const shown = all ? findings : newest(findings);
  return stack(
    [
      ...style.wrap(style.paint('strong', words.heading(sessions, audit.turns, audit.shellCalls, period))),
      ...totals(audit, language, style),
    ],
    ...shown.map((finding) => findingView(finding, language, style)),
    findings.length > shown.length ? quiet(words.more(findings.length - shown.length)) : [],
    skips,
    [
      ...quiet(words.shellEdits),
      ...remark('next', findings.length > 0 ? words.next.catchThem : words.next.keepIt, style),
    ],
  );
}

/** Unchecked changes are the commonest finding, and must not crowd out the others. */
function newest(findings: AuditFinding[]): AuditFinding[] {
  const ranked = findings.toSorted((a, b) => Number(a.kind === 'unchecked') - Number(b.kind === 'unchecked'));
  return ranked.slice(0, FINDINGS_SHOWN).sort((a, b) => b.at - a.at);
}

function totals({ findings, checkRuns }: Audit, language: Language, style: Style): string[] {
  const { total } = auditWords[language];
  const counts = FINDING_KINDS.map((kind) => ({ kind, count: findings.filter((each) => each.kind === kind).length }));
  const width = widest(counts.map(({ count }) => String(count)));
  return counts.flatMap(({ kind, count }) => {
    if (kind === 'no_tests' && count === 0) return [];
    const lead = `${INDENT}${style.mark(count > 0 ? MARK_OF[kind] : 'done')} ${style.paint('strong', String(count).padStart(width))}  `;
    return style.wrap(total[kind](count, checkRuns), lead);
  });
}

function findingView({ host, session, at, kind, quote, record }: AuditFinding, language: Language, style: Style) {
  const words = auditWords[language];
  const year = new Date(at).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const date = new Date(at).toLocaleString(language, {
    year,
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  const facts = [at > 0 && date, hostNamed(host)?.title, oneLine(session)].filter(Boolean).join(' · ');
  const width = widest(Object.values(words.label));
  const row = (label: string, text: string) =>
    style.wrap(style.prose(text), `${INDENT}${style.paint('quiet', pad(label, width))}  `);
  return [
    ...style.wrap(style.paint('quiet', facts), `${style.mark(MARK_OF[kind])} `),
    ...(quote ? row(kind === 'claim' ? words.label.said : words.label.ran, words.quoted(kind, quote)) : []),
    ...row(words.label.record, record),
  ];
}
