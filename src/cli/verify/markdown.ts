// A review on a pull request. Everything in it comes from the repository, so all of it goes through `asMarkdownText`.
import { verifyWords } from '../../../flows/cli/verify.ts';
import type { Language } from '../../common/language.ts';
import { oneLine, shorten } from '../../common/text.ts';
import { codeSpan } from '../../document/escape.ts';
import { BACKTICKS, codeContent } from '../../document/mask.ts';
import { MARKS } from '../../reports/marks.ts';
import type { Review, TaskReport } from '../../reports/verify.ts';
import { remarkOn, remarkOnCheck, STANDING_MARKS, type Verdict, warningsOn } from './view.ts';

const MAX_ROWS = 40;
const MAX_CELL_LENGTH = 200;

const CODE_OR_PROSE = new RegExp(`${BACKTICKS}|[^\`]+`, 'g');
/** An underscore inside a word means nothing. */
const MARKUP = /[\\`*~[\]|$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const BLOCK_START = /^(?=[#+=-])|(?<=^\d+)(?=[.)])/;
/** GitHub makes a mention, a reference or a link of these whatever the escapes, but not across a word joiner. */
const LINK_START = /@(?=\w)|#(?=\d)|:(?=\/\/)|www(?=\.)/gi;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

export function markdownOf(review: Review, verdict: Verdict, language: Language): string {
  const { headings, more } = verifyWords[language];
  const { features, checks, warnings, branch } = review;
  const section = (heading: string, items: string[] = []) => {
    const rest = items.length > MAX_ROWS ? [more(items.length - MAX_ROWS)] : [];
    const bullets = [...items.slice(0, MAX_ROWS), ...rest].map((item) => `- ${asMarkdownText(item)}`);
    return items.length > 0 ? `**${heading}**\n\n${bullets.join('\n')}` : '';
  };
  const amendments = branch?.amendments.map(({ text }) => text);
  const findings = branch?.weakened.map(({ file, line, text }) => `${codeSpan(`${file}:${line}`)} ${text}`);
  const runs = checks.map((run) => `${codeSpan(run.command)}: ${remarkOnCheck(run, language)}`);
  const slips = features.flatMap((feature) => [
    ...(feature.error ? [feature.error] : []),
    ...warningsOn(feature, language),
  ]);
  return [
    `### ${MARKS[verdict.mark][0]} odd verify: ${asMarkdownText(verdict.text)}`,
    taskTable(review, language),
    section(headings.amendments, amendments),
    section(headings.weakened, findings),
    section(headings.checks, runs),
    section(headings.warnings, [...slips, ...warnings]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function taskTable({ features }: Review, language: Language): string {
  const { headings, more } = verifyWords[language];
  const all = features.flatMap(({ name, tasks }) => tasks.map((task) => ({ name, task })));
  if (all.length === 0) return '';
  // A table too long to read keeps what a reviewer must look at.
  const urgency = ({ status }: TaskReport) => ['blocked', 'open', 'dropped', 'ticked', 'proven'].indexOf(status);
  const kept = new Set(all.toSorted((a, b) => urgency(a.task) - urgency(b.task)).slice(0, MAX_ROWS));
  const rows = all
    .filter((each) => kept.has(each))
    .map(({ name, task }, index, shown) => {
      // A handle that we made up would mean nothing to a reviewer.
      const title = task.id.startsWith('@') ? task.text : `${task.id} ${task.text}`;
      const cells = [name === shown[index - 1]?.name ? '' : name, title, remarkOn(task, language)];
      const [list, text, remark] = cells.map((cell) => asMarkdownText(shorten(cell, MAX_CELL_LENGTH)));
      return [list, text, `${MARKS[STANDING_MARKS[task.status]][0]} ${remark}`];
    });
  const rest = all.length > MAX_ROWS ? [['', more(all.length - MAX_ROWS), '']] : [];
  return [headings.columns, ['---', '---', '---'], ...rows, ...rest].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** One line that shows as it was written, in a table too. Only its code spans keep their meaning. */
export function asMarkdownText(text: string): string {
  return oneLine(text)
    .replace(CODE_OR_PROSE, (found: string, ticks?: string) => {
      if (!ticks) return escapeProse(found);
      // Renderers disagree about a pipe inside a code span in a table.
      const isPlain = ticks === '`' && !/[|<]/.test(found);
      return isPlain ? found : `<code>${escapeProse(codeContent(found))}</code>`;
    })
    .replace(BLOCK_START, '\\');
}

function escapeProse(text: string): string {
  return text
    .replace(MARKUP, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? '')
    .replace(LINK_START, '$&&#8288;');
}

/** GitHub's workflow commands, which mark each finding on its line, and say why the step failed. */
export function annotationsOf({ branch }: Review, verdict: Verdict): string[] {
  const data = (text: string) => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string) => text.replace(/[%:,\p{Cc}]/gu, encodeURIComponent);
  const findings = (branch?.weakened ?? []).map(
    ({ file, line, text }) => `::warning file=${property(file)},line=${line},title=odd verify::${data(oneLine(text))}`,
  );
  return verdict.mark === 'failed' ? [...findings, `::error title=odd verify::${data(verdict.text)}`] : findings;
}
