// A line as it may be kept: it still parses and runs the same programs, but its secrets and its input are gone.

import path from 'node:path';
import { type Assignment, type Command, forEachChild, type HereDoc, type SyntaxNode, type Word } from 'unbash';
import { digest } from '../common/digest.ts';
import { quoted } from './arguments.ts';
import { innerScript, invocationOf } from './invocation.ts';
import { namesSecret, secretFinder } from './secret-words.ts';
import { type Hiding, hideInText, isHidden, mayBeSecret, namesVariable, READS_SECRET } from './secrets.ts';
import { MAX_SCRIPT_DEPTH, readLine, unquoted, within, writtenFiles } from './syntax.ts';

const MAX_STORED = 4000;
/** In a line that is too long, the words longer than this are the first to go. */
const MAX_WORD = 200;

/** Switches, small numbers, the names of environments, locales, options and paths. */
const HARMLESS_VALUES = [
  /^(\d{1,5}|\d+(\.\d+){1,3}|true|false|yes|no|on|off|always|never|auto|full|none|all|\*|)$/i,
  /^(test(ing)?|dev(elopment)?|prod(uction)?|staging|local(host)?|ci|debug|release|trace|info|warn(ing)?|error)$/i,
  /^(linux|darwin|windows|amd64|arm64|utc|c|dumb|cat|utf-?8|[a-z]{2}_[a-z]{2}(\.utf-?8)?|src|lib|tests?|dist|build)$/i,
  /^(--?[a-z][a-z-]*(=\d+)? ?)+$/,
  /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?\/?$/,
];
const PATH =
  /^(~|\.{1,2}|\$\{?\w+\}?|[A-Za-z]:)?[\\/][\w.@*/\\${} -]*$|^(\.{1,2}|~|\$\{?\w+\}?)$|^[a-z\d_.-]+\/[a-z\d_.*/-]*$|^[\w/.-]+\.[a-z]{1,4}$/;

interface Policy extends Hiding {
  /** Whether here-documents, here-strings and comments go. */
  hidesInput: boolean;
  /** What `echo` prints here becomes a secret or a variable's value. */
  hidesEchoed?: boolean;
  longestWord?: number;
}

/** Two digits of a digest tell most values apart, and fit too many to give one away. */
const marked = (secret: string) => `***${digest(secret).slice(0, 2)}`;

const STORING: Policy = { hide: marked, hidesValue: (value) => !isHarmless(value), hidesInput: true };
const SHOWING: Policy = { hide: () => '***', hidesValue: () => true, hidesInput: true };
const CREDENTIALS_ONLY: Policy = { hide: () => '***', hidesInput: false };

/** What the journal may hold of a line. */
export function storedCommand(line: string, shell?: string): string {
  const whole = hideInLine(line.trim(), STORING, shell);
  if (whole.length <= MAX_STORED) return whole;
  const shorter = hideInLine(whole, { ...STORING, longestWord: MAX_WORD }, shell);
  if (shorter.length <= MAX_STORED) return shorter;
  // One quoted word: it parses, and is the same command as no other line.
  const start = shorter
    .slice(0, MAX_WORD)
    .replace(/\S*$/, '')
    .replace(/[^\w./ -]+/g, ' ');
  return quoted(`${start}… ${marked(whole)}`);
}

/** The line with its credentials, its input and the values of all its variables hidden. */
export function withValuesHidden(line: string): string {
  return hideInLine(line, SHOWING);
}

/** Whether a task's check, which is written to the document as it is, spells out a credential. */
export function holdsCredential(check: string): boolean {
  return hideInLine(check, CREDENTIALS_ONLY) !== check;
}

function isHarmless(value: string): boolean {
  if (value.length > MAX_WORD) return false;
  const isPlain = (text: string) => HARMLESS_VALUES.some((pattern) => pattern.test(text));
  // Base64 has slashes too, but no path has a long run of mixed letters and digits.
  const looksRandom = (value.match(/[a-z\d]{12,}/gi) ?? []).some((run) => /\d|[a-z][A-Z]{2}/.test(run));
  const isPaths = value.split(/(?<!^[A-Za-z]):/).every((part) => PATH.test(part) || isPlain(part));
  return isPlain(value) || (isPaths && !looksRandom && !value.includes('://'));
}

function hideInLine(line: string, policy: Policy, shell?: string, depth = 0): string {
  // A stored or cited line comes without its shell, but `$env:` gives PowerShell away.
  const isForeign = shell || /^[^'"<]*\$env:/i.test(line);
  const edits =
    isForeign || depth > MAX_SCRIPT_DEPTH
      ? undefined
      : readLine(line, (script) => editsOf(script, { line, policy, depth }));
  if (!edits) return hideInForeignLine(line, policy);
  let text = '';
  let done = 0;
  for (const { pos, end, replacement } of edits.sort((a, b) => a.pos - b.pos)) {
    if (pos < done) continue;
    text += hideInComments(line.slice(done, pos), policy) + replacement;
    done = end;
  }
  return text + hideInComments(line.slice(done), policy);
}

/** What lies between words is operators, keywords and comments. */
function hideInComments(between: string, policy: Policy): string {
  return between.includes('#') ? between.replace(/#.*/g, (comment) => hideInText(comment, policy)) : between;
}

/** A line of another shell, or one that does not parse. */
function hideInForeignLine(line: string, policy: Policy): string {
  const hide = (text: string) => (isHidden(text.trim()) ? text.trim() : policy.hide(text));
  const withoutInput = line
    .replace(/(@(['"])\r?\n)(.*?)(\n\2@|$)/gs, (_, open, __, body, close) => open + hide(body) + close)
    .replace(/(<<<\s*|<<-?\s*["'\\]?\w[^\n]{0,500}\n)(.+)/s, (_, open, body) => open + hide(body));
  const assignment =
    /((?:^|[;&|({\s])(?:\$(?:env:)?(\w+) *= *|([a-z_]\w*)=))("[^"]*"?|'(?:''|[^'])*'?|(?<!= )(?![$(@])[^\s;&|)}]+)/gi;
  const withoutValues = (policy.hidesInput ? withoutInput : line).replace(
    assignment,
    (all, start, variable, name, text) => {
      const value = /^["']/.test(text) ? text.slice(1).replace(/["']$/, '') : text;
      return spellsOut(value) && losesValue(variable ?? name, value, policy) ? `${start}'${policy.hide(value)}'` : all;
    },
  );
  return hideInText(withoutValues, policy);
}

function spellsOut(value: string): boolean {
  return value !== '' && !namesVariable(value) && !isHidden(value);
}

/** Whether a variable's value is to be hidden. */
function losesValue(name: string, value: string, { hidesValue }: Policy): boolean {
  return hidesValue?.(value) === true || (namesSecret(name) && (mayBeSecret(value) || namesVariable(value)));
}

interface Edit {
  pos: number;
  end: number;
  replacement: string;
}

interface Reading {
  line: string;
  policy: Policy;
  depth: number;
}

/** One edit for each word, changed or not, so that what is left between them can only be syntax or a comment. */
function editsOf(node: SyntaxNode, reading: Reading, edits: Edit[] = []): Edit[] {
  const edit = ({ pos, end }: SyntaxNode, replacement: string) => edits.push({ pos, end, replacement });
  if (node.type === 'Command') {
    for (const [word, replacement] of commandWords(node, reading)) edit(word, replacement);
    for (const redirect of node.redirects) editsOf(redirect, reading, edits);
  } else if (node.type === 'Pipeline') {
    const reader = node.commands.findLastIndex(({ pos, end }) => READS_SECRET.test(reading.line.slice(pos, end)));
    const feeding = { ...reading, policy: { ...reading.policy, hidesEchoed: true } };
    for (const [at, stage] of node.commands.entries()) editsOf(stage, at < reader ? feeding : reading, edits);
  } else if (node.type === 'HereDoc') {
    edit(node.body, hiddenBody(node, reading.policy));
  } else if (node.type === 'HereString' && node.target) {
    const isSecret = reading.policy.hidesInput || READS_SECRET.test(reading.line);
    edit(node.target, hiddenWord(node.target, isSecret ? 0 : undefined, reading));
  } else if (node.type === 'Word') {
    edit(node, hiddenWord(node, undefined, reading));
  } else {
    forEachChild(node, (child) => editsOf(child, reading, edits));
  }
  return edits;
}

function hiddenBody({ body }: HereDoc, policy: Policy): string {
  if (!policy.hidesInput) return hideInText(body.text, policy);
  return body.text === '' || isHidden(body.text.trim())
    ? body.text
    : policy.hide(body.text) + (body.text.endsWith('\n') ? '\n' : '');
}

function commandWords(command: Command, reading: Reading): [SyntaxNode, string][] {
  const invocation = invocationOf(command);
  const words = command.name ? [command.name, ...command.args] : [];
  const script = innerScript(invocation, command);
  const isEcho = /^(echo|printf)$/.test(invocation.program) && (reading.policy.hidesEchoed || fillsSecretFile(command));
  // After `env`, `sudo` and the like, `name=value` sets a variable whatever its letter case.
  const programAt = /^(env|export|set)$/.test(invocation.program)
    ? words.length
    : words.length - invocation.args.length;
  const secretStart = secretFinder();
  const assigned = command.prefix.filter((item) => item.type === 'Assignment');
  return [...assigned, ...words].map((word, index): [SyntaxNode, string] => {
    if (word.type === 'Assignment') return [word, hiddenAssignment(word, reading)];
    const at = index - assigned.length;
    const { value } = word;
    const secret = secretStart(value);
    if (script && at >= programAt && /\s/.test(value)) return [word, hiddenScript(word, invocation.program, reading)];
    if (isEcho && at >= programAt && !/^(-[neE]+|%s(\\n)?)$/.test(value)) return [word, hiddenWord(word, 0, reading)];
    const isVariable = at < programAt || /^(-e|--env|--build-arg)$/.test(unquoted(words[at - 1] ?? word));
    const [start = '', name = ''] = (isVariable ? VARIABLE : UPPER_CASE_VARIABLE).exec(value) ?? [];
    const variable = start && losesValue(name, value.slice(start.length), reading.policy) ? start.length : undefined;
    return [word, hiddenWord(word, secret ?? variable, reading, variable !== undefined)];
  });
}

/** As `echo abc > .token` and `echo abc > db_password.txt` do. */
function fillsSecretFile({ redirects }: Command): boolean {
  return writtenFiles(redirects).some((file) => namesSecret(path.posix.basename(file, '.txt')));
}

const VARIABLE = /^(?:--[\w-]+=)?([A-Za-z_]\w*)=/;
const UPPER_CASE_VARIABLE = /^(?:-e|--env=|--build-arg=)?([A-Z_][A-Z\d_]*)=/;

function hiddenAssignment({ text, pos, name, value }: Assignment, reading: Reading): string {
  const hidden = (word: Word) =>
    hiddenWord(word, losesValue(name, word.value, reading.policy) ? 0 : undefined, reading, true);
  return (
    text.slice(0, value.pos - pos) +
    (value.type === 'Word' ? hidden(value) : `(${value.elements.map(hidden).join(' ')})`)
  );
}

function hiddenScript(word: Word, shell: string, { policy, depth }: Reading): string {
  const foreign = /^(pwsh|powershell|cmd)$/.test(shell) ? shell : undefined;
  return rewritten(word, hideInLine(word.value, policy, foreign, depth + 1));
}

/** A word with all that it spells out from `start` on hidden; or, with no `start`, any credential in its text. */
function hiddenWord(word: Word, start: number | undefined, reading: Reading, isVariable = false): string {
  const { policy } = reading;
  const { value } = word;
  if (/[(`]/.test(word.text) && within(word, 'CommandExpansion', 'ProcessSubstitution').length > 0)
    return hiddenParts(word, start, reading);
  if (start !== undefined && (isVariable ? spellsOut : mayBeSecret)(value.slice(start))) {
    return (start > 0 ? quoted(value.slice(0, start)) : '') + policy.hide(value.slice(start));
  }
  if (value.length > (policy.longestWord ?? Infinity)) return policy.hide(value);
  return rewritten(word, hideInText(value, policy));
}

/** The commands that a word substitutes stay, with their own secrets hidden. */
function hiddenParts(node: SyntaxNode & { text: string }, start: number | undefined, reading: Reading): string {
  const { policy, depth } = reading;
  const parts = within(node, 'CommandExpansion', 'ProcessSubstitution', 'Literal', 'SingleQuoted', 'AnsiCQuoted');
  let text = '';
  let done = 0;
  for (const part of parts) {
    let replacement: string;
    if ('script' in part) {
      const open = part.text.startsWith('`') ? 1 : 2;
      const inner = hideInLine(
        part.text.slice(open, -1),
        { ...policy, hidesEchoed: start !== undefined },
        undefined,
        depth + 1,
      );
      replacement = part.text.slice(0, open) + inner + part.text.slice(-1);
    } else {
      const isSecret =
        start !== undefined && part.pos - node.pos >= start && !isHidden(part.value) && !isHarmless(part.value);
      const hidden = isSecret ? policy.hide(part.value) : hideInText(part.value, policy);
      const safe = part.type === 'Literal' ? hidden.replace(/["'`$\\]/g, '') : quoted(hidden);
      replacement = hidden === part.value ? part.text : safe;
    }
    text += node.text.slice(done, part.pos - node.pos) + replacement;
    done = part.end - node.pos;
  }
  return text + node.text.slice(done);
}

/** The word with another value, quoted as it needs. */
function rewritten(word: Word, value: string): string {
  if (value === word.value) return word.text;
  if (/^[\w@%+=:,./*?-]+$/.test(value)) return value;
  const expands = within(word, 'SimpleExpansion', 'ParameterExpansion', 'CommandExpansion').length > 0;
  const inDoubleQuotes = `"${value.replace(/["\\`]/g, '\\$&')}"`;
  return expands || (word.text.startsWith('"') && !value.includes('$')) ? inDoubleQuotes : quoted(value);
}
