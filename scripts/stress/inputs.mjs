// Inputs made of the pieces that mean something to odd, with noise between them. No shell line is ever run, and
// no path or glob leads out of the scratch project.
import fc from 'fast-check';

const of = fc.constantFrom;
const words = (text) => of(...text.split(' '));
const joined = (piece, maxLength, glue = '') => fc.array(piece, { maxLength }).map((pieces) => pieces.join(glue));
const inOrder = (...parts) => fc.tuple(...parts).map((pieces) => pieces.join(''));
const mostly = (usual, rare, weight = 6) => fc.oneof({ arbitrary: usual, weight }, rare);
const noise = fc.oneof(
  fc.string({ maxLength: 8 }),
  fc.string({ unit: 'binary', maxLength: 4 }),
  of('\0', '\ud800', '\u00a0', '\ufeff', '\u200b', '\u2028', '\x1b[31m', '\r', '\t', '__proto__', 'constructor', 'ñ✅'),
);
const lineEnd = mostly(of('\n'), of('\r\n', '\n\n', '\r', ''));

const shellWord = fc.oneof(
  words(
    'npm test make pytest cargo git cat echo true cd set -e -o pipefail bash -c env sudo timeout 5 odd plan.md A=1',
  ),
  words(
    '| || && ; & ! ( ) { } > 2>&1 < <<EOF EOF $( ` " \' \\ $x ${ $(( [[ ]] if then fi for in do done case esac # \n',
  ),
);
export const shellLine = joined(mostly(shellWord, noise, 12), 10, ' ');

const taskLine = inOrder(
  mostly(of(''), of('  ', '    ', '\t', '> ', '> > ', '- ')),
  of('- ', '- ', '* ', '+ ', '1. ', '2) ', '-'),
  mostly(of('[ ] '), of('[x] ', '[!] ', '[-] ', '[]', '[?] ', '[SKIP] ', '[⏭️] ', '[ ]* ', '[@] ', '[ '), 1),
  of('T1 ', 'T1 ', 'T2 ', '**T1** ', '1.2 ', 'T1', ''),
  joined(
    mostly(of('Ship ', '~~', '**', '`', 'BLOCKED: ', '— blocked: ', '— check: `make`', '— evidencia: ', '<!--'), noise),
    4,
  ),
);
const otherLine = of(
  '# plan',
  '## Tasks',
  '## Log',
  '## Registro',
  '```',
  '~~~',
  '---',
  '<!--',
  '-->',
  '| a |',
  '<div>',
  '',
);
export const document = mostly(
  joined(inOrder(fc.oneof(taskLine, taskLine, mostly(otherLine, noise)), lineEnd), 8),
  fc.uint8Array({ maxLength: 40 }),
  50,
);

const glob = inOrder(
  of('docs', '*', '!a', '{a,b}', '[', '(', 'x'),
  joined(words('* ** /x .md { } [ ] ( ) ! ? + @ | \\'), 4),
);
const value = fc.oneof(
  of(
    'true',
    'false',
    '"off"',
    '"es"',
    '"exists"',
    '0',
    '-1',
    '1.5',
    '1e400',
    'nan',
    '9'.repeat(30),
    '1979-05-27',
    '{}',
    '[1]',
  ),
  mostly(noise.map(JSON.stringify), noise),
);
const setting = fc.oneof(
  inOrder(
    words('enabled enabld evidence language tokens minutes continuations auditor odd odd.enabled __proto__'),
    of(' = '),
    value,
  ),
  inOrder(of('files = ', 'ignore = '), fc.array(glob, { maxLength: 2 }).map(JSON.stringify)),
);
const table = inOrder(
  mostly(words('[flows] [flows.odd] [flows.odd] [flows.goal] [[flows]] [flows.od] [other] #'), noise, 20),
  lineEnd,
  joined(inOrder(setting, lineEnd), 2),
);
export const config = joined(table, 2);

const text = joined(mostly(of('Ship it ', '\n', '- [x] ', '# ', '— check: `a`'), noise, 2), 3);
const file = joined(
  mostly(words('src/ a.js .loomcoding/odd/plan.md loomcoding.toml'), of(' ', 'ñ', '\0', '\n', 'x'.repeat(300))),
  3,
);
const number = mostly(fc.nat(2), of(-1, 0.5, 1e308, 2 ** 53));
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const citation = some({ text, command: mostly(of('make'), shellLine), call_id: mostly(words('c1 c2 c0'), noise) });
export const operation = fc.record({
  op: words('create add done block reopen drop log read'),
  feature: mostly(of('plan'), fc.oneof(of('other'), noise), 20),
  id: mostly(words('T1 T1 T2'), noise),
  tasks: fc.array(fc.oneof(text, some({ text, check: shellLine }, ['text'])), { minLength: 1, maxLength: 2 }),
  evidence: mostly(of({ text: 'passes', command: 'make' }), citation, 2),
  ...{ objective: text, reason: text, text },
});
const goalInput = some({
  objective: text,
  status: words('complete blocked'),
  summary: text,
  reason: text,
  evidence: fc.array(citation, { maxLength: 2 }),
});
const message = inOrder(
  of('', 'stop', 'plan.md ', '/cancel', '/flow ', '/flow odd ', '/flow odd use ', '/flow goal ', 'goal: ', 'goal: '),
  fc.oneof(words('on none plan status pause resume extend clear edit:x @loomcoding.toml'), of('budget 5k', ''), text),
);

const eventOf = (event, required, optional = {}) =>
  some({ event, ...required, ...optional, at: number, turn: words('a a a b'), agent: mostly(of(null), noise) }, [
    'event',
    ...Object.keys(required),
  ]);
export const event = fc.oneof(
  eventOf(of('session_start'), {}, { source: mostly(words('startup resume compact'), noise) }),
  eventOf(of('prompt'), { text: message }),
  eventOf(
    of('tool'),
    { name: mostly(words('bash job_start job_output read edit ask'), noise) },
    {
      id: noise,
      command: mostly(of('make'), shellLine, 1),
      path: fc.oneof(file, fc.array(file, { maxLength: 2 })),
      exit: number,
      job: words('j k'),
    },
  ),
  eventOf(of('call'), { tool: of('odd_track'), input: mostly(operation, fc.jsonValue({ maxDepth: 2 })) }),
  eventOf(of('call'), { tool: mostly(words('create_goal get_goal update_goal'), noise), input: goalInput }),
  eventOf(of('usage'), {}, { id: noise, input: number.map(Math.abs), output: number.map(Math.abs) }),
  eventOf(words('cancel error wait'), {}, { reason: text }),
  eventOf(of('turn_end'), {}, { text, waiting: mostly(of(null), words('plan question subagent job')) }),
);

/** Fields that replace those of a good event. */
export const badFields = fc.dictionary(
  words('event text name exit path at tool waiting'),
  fc.oneof(fc.boolean(), of([1], {})),
  { minKeys: 1, maxKeys: 2 },
);
