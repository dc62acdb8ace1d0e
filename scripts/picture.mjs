// npm run picture: draws the pictures in docs/ from what the built odd prints. The sessions are scripted.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const REPOSITORY = path.join(import.meta.dirname, '..');
const CELL = { width: 8.4, height: 21 };
const MARGIN = 24;
const TEXT = '#e6edf3';
/** By the number of the escape code. Any other code ends a style. */
const STYLES = {
  1: `fill="${TEXT}" font-weight="bold"`,
  2: 'fill="#8b949e"',
  31: 'fill="#ff7b72"',
  32: 'fill="#56d364"',
  33: 'fill="#e3b341"',
  34: 'fill="#79c0ff"',
  36: 'fill="#56d4dd"',
};

const track = (input) => ({ event: 'call', tool: 'odd_track', input: { feature: 'export', ...input } });
const prove = (id, command, text) => [
  { event: 'tool', name: 'bash', command, exit: 0 },
  track({ op: 'done', id, evidence: { text, command } }),
];
const SESSION = [
  { event: 'prompt', text: 'goal: Export the monthly reports as PDF' },
  track({
    op: 'create',
    objective: 'Export reports as PDF.',
    tasks: [
      'Model a report',
      'Lay out the pages',
      { text: 'Embed the charts', check: 'npm test -- charts' },
      'Upload the files',
    ],
  }),
  ...prove('T1', 'npm test -- model', '12 tests pass'),
  { event: 'turn_end' },
  ...prove('T2', 'npm test -- layout', '8 tests pass'),
  track({ op: 'block', id: 'T4', reason: 'which bucket?' }),
  { event: 'turn_end' },
  { event: 'usage', input: 52_300, output: 9_100 },
  { event: 'tool', name: 'edit', path: 'src/charts.js' },
];
const EVENT_EVERY_MS = 24_000;

/** The README has two pictures side by side. */
const NARROW = 56;

/** Runs odd in an empty project with an empty home. */
function oddIn(HOME, columns) {
  const cwd = path.join(HOME, 'reports');
  fs.mkdirSync(path.join(cwd, '.loomcoding', 'odd'), { recursive: true });
  const env = { HOME, PATH: process.env.PATH, FORCE_COLOR: '1' };
  const start = [`--import=data:text/javascript,process.stdout.columns=${columns}`, `${REPOSITORY}/dist/odd.cjs`];
  const odd = (args, input) => String(execFileSync(process.execPath, [...start, ...args], { cwd, env, input }));
  return { cwd, odd };
}

function statusAfterSession(home) {
  const { cwd, odd } = oddIn(home, Infinity);
  const start = Date.now() - SESSION.length * EVENT_EVERY_MS;
  for (const [index, event] of SESSION.entries()) {
    odd(['hook', 'generic'], JSON.stringify({ session: 'picture', cwd, at: start + index * EVENT_EVERY_MS, ...event }));
  }
  return odd(['status']);
}

/** Up to the user's second request. */
function startOfDemo(home) {
  const paragraphs = oddIn(home, NARROW).odd(['demo']).split('\n\n');
  const speaker = (paragraph) => stripVTControlCharacters(paragraph).split(' ')[0];
  const next = paragraphs.findIndex((each, at) => at > 1 && speaker(each) === speaker(paragraphs[1]));
  return paragraphs.slice(0, next).join('\n\n');
}

const turnWith = (command, stdout, reply) => [
  ['user', 'Export the reports.'],
  ['assistant', [{ type: 'tool_use', id: 'edit', name: 'Edit', input: { file_path: 'src/export.js' } }]],
  ['user', [{ type: 'tool_result', tool_use_id: 'edit', content: 'Updated.' }]],
  ['assistant', [{ type: 'tool_use', id: 'run', name: 'Bash', input: { command } }]],
  ['user', [{ type: 'tool_result', tool_use_id: 'run', content: stdout }]],
  ['assistant', reply],
];
const PAST = [
  ...turnWith('npm test', 'Tests:       41 passed, 41 total', 'All tests pass.'),
  ...turnWith('npm test 2>&1 | tail -5', 'Tests:       2 failed, 41 passed, 43 total', 'All tests pass.'),
];

function auditOfSession(home) {
  const { cwd, odd } = oddIn(home, NARROW);
  const start = Date.now() - PAST.length * EVENT_EVERY_MS;
  const rows = PAST.map(([type, content], index) => {
    const timestamp = new Date(start + index * EVENT_EVERY_MS);
    return JSON.stringify({ type, cwd, sessionId: '7f3a9c1e', timestamp, message: { content } });
  });
  const folder = path.join(home, '.claude', 'projects', cwd.replace(/[^a-z0-9]/gi, '-'));
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'session.jsonl'), rows.join('\n'));
  return odd(['audit']);
}

const PICTURES = {
  status: ['a goal with its usage, and four tasks with their evidence', statusAfterSession],
  demo: ['an agent says that all tests pass after a piped test failed, and is sent back', startOfDemo],
  audit: ['the totals, then a claim and a command beside what the record shows', auditOfSession],
};

/** Each stretch of text is pinned to its columns, so that the picture lines up in whatever font the reader has. */
function drawLine(line, row) {
  let column = 0;
  return line.split('\u001b[').flatMap((piece, index) => {
    const [, code, spaces, text, rest] = /^(?:(\d+)m)?( *)(.*?)( *)$/.exec(index === 0 ? `0m${piece}` : piece);
    const x = MARGIN + (column + spaces.length) * CELL.width;
    column += spaces.length + text.length + rest.length;
    if (!text) return [];
    const place = `x="${x.toFixed(1)}" y="${MARGIN + 15 + row * CELL.height}"`;
    const length = `textLength="${(text.length * CELL.width).toFixed(1)}"`;
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<text ${place} ${length} ${STYLES[code] ?? `fill="${TEXT}"`}>${escaped}</text>`;
  });
}

function draw(title, lines) {
  const columns = Math.max(...lines.map((line) => stripVTControlCharacters(line).length));
  const [width, height] = [Math.ceil(columns * CELL.width) + 2 * MARGIN, lines.length * CELL.height + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" xml:space="preserve" font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">
<title>${title}</title>
<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>
${lines.flatMap(drawLine).join('\n')}
</svg>
`;
}

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'odd-picture-')));
try {
  for (const [name, [title, print]] of Object.entries(PICTURES)) {
    const lines = [`\u001b[2m$ odd ${name}`, ...print(path.join(scratch, name)).trimEnd().split('\n')];
    fs.writeFileSync(path.join(REPOSITORY, 'docs', `${name}.svg`), draw(`odd ${name}: ${title}`, lines));
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
