import { ANY_KEYWORD, KEYWORDS, labelled } from './marks.ts';
import { CODE, HIDDEN } from './mask.ts';
import { matchAt, overwrite, type Span, spanOf } from './splice.ts';

/** What stands between a box and the task's text, in any order: `BLOCKED:`, a strike-through, an id. */
export interface Lead {
  label?: string;
  /** The id with its punctuation. */
  labelSpans: Span[];
  blocked: Span[];
  /** The pairs of tildes that strike the task through. */
  tildes: Span[];
  /** Where a strike-through of ours begins. */
  textStart: number;
}

const GAP = new RegExp(String.raw`[\s${HIDDEN}]*`, 'y');
const WORD = `(?:${KEYWORDS.blocked})`;
/** Bold that runs on past the colon belongs to the text, and is left out of the match. */
const BLOCKED = new RegExp(
  String.raw`(?:(\*\*|__|\*|_|)${WORD}(?:\1 ?:|:\1)|(?:\*\*|__)(?<inBold>${WORD}: *))[ \t]*`,
  'iy',
);
const EMPHASIS = /[*_]*/y;
const STRUCK = /(?:~~(?!\s)(?:(?!~~)[\s\S])+~~\s*)+/y;
/** Struck words correct the text if they are one word, or a new sentence follows: `~~Daily~~ Weekly digest`. */
const CORRECTION = new RegExp(String.raw`~~[^\s~]+~~[*_]*[ \t]*[\p{L}\p{N}${CODE}]|~~[^~]+~~[*_]*[ \t]*\p{Lu}`, 'uy');

const ID = [
  String.raw`(?:[A-Z]+(?:[-_][A-Z]+)*[-_.]?|[Tt]ask[-_]?|[t#])\d+[a-z]?(?:[-_.][A-Z]*\d+[a-z]?|\.[a-z])*`,
  String.raw`\d+(?:\.\d+)+[a-z]?`,
  // A bare number or an ordinary word needs its punctuation: `3 icons` and `OAuth2 login` are text.
  String.raw`\d+[a-z]?(?=[*_]*[.:)])`,
  String.raw`[A-Za-z][A-Za-z_-]*\d+(?=[*_]*:)`,
].join('|');
const LABEL = new RegExp(String.raw`(\*\*|__|\*|)${HIDDEN}*(${ID})[.:)]?(${HIDDEN}*\1[.:)]?)?(?![^\s${HIDDEN}])`, 'y');
const SEPARATOR = new RegExp(
  String.raw`[ \t]*(?:[—–·-](?![^\s${HIDDEN}])(?!\s*${labelled(ANY_KEYWORD)})[ \t]*)?`,
  'iy',
);

export function readLead(masked: string): Lead {
  const lead: Lead = { labelSpans: [], blocked: [], tildes: [], textStart: 0 };
  let rest = masked;
  for (let at = 0; ; ) {
    at += matchAt(GAP, rest, at)?.[0].length ?? 0;
    const blocked = matchAt(BLOCKED, rest, at);
    const tildes = tildesAt(rest, at, lead);
    const label = lead.label === undefined && labelAt(rest, at);
    lead.textStart = at;
    if (blocked) {
      const { start, end } = spanOf(blocked);
      lead.blocked.push({ start: blocked.groups?.inBold ? start + 2 : start, end });
      at = end;
    } else if (tildes.length > 0) {
      lead.tildes.push(...tildes);
      rest = overwrite(rest, tildes, HIDDEN);
    } else if (label) {
      lead.label = label.id;
      lead.labelSpans.push(label.span);
      // In `**T2 Import it**` the bold belongs to the text.
      if (label.span.start > at) return lead;
      at = label.span.end;
    } else return lead;
  }
}

function tildesAt(masked: string, from: number, lead: Lead): Span[] {
  // An editor that strikes a bold task puts the tildes inside the stars.
  const at = from + (matchAt(EMPHASIS, masked, from)?.[0].length ?? 0);
  const struck = matchAt(STRUCK, masked, at)?.[0] ?? '';
  const strikesId = lead.label === undefined && labelAt(struck.replaceAll('~', ' '), 2);
  if (!strikesId && matchAt(CORRECTION, masked, at)) return [];
  return [...struck.matchAll(/~~/g)].map(({ index }) => ({ start: at + index, end: at + index + 2 }));
}

function labelAt(masked: string, at: number): { id: string; span: Span } | undefined {
  const [found, opening = '', id = '', closing] = matchAt(LABEL, masked, at) ?? [];
  if (!found) return undefined;
  const end = at + found.length;
  const separator = matchAt(SEPARATOR, masked, end)?.[0] ?? '';
  return { id, span: { start: closing ? at : at + opening.length, end: end + separator.length } };
}
