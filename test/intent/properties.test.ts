import fc from 'fast-check';
import { expect, test } from 'vitest';
import { en } from '../../flows/phrases/en.ts';
import { es } from '../../flows/phrases/es.ts';
import { readPrompt } from '../../src/intent/prompt.ts';
import { readReply } from '../../src/intent/reply.ts';
import { tasksNamedIn } from '../../src/intent/scope.ts';

const phrases = [en, es]
  .flatMap(({ stop, prompt, reply, ending, task }) => [stop, prompt, reply, ending, task].flatMap(Object.values))
  .flatMap((table) => table.split(/,\s+/));
const vocabulary = [...new Set(phrases.join(' ').match(/[a-z]+/g))];
const word = fc.oneof(
  fc.constantFrom(...vocabulary),
  fc.constantFrom('T1', 'T2', '2', ',', '.', '?', ':', '(', ')', 'and'),
);
const message = fc.array(word, { minLength: 1, maxLength: 14 }).map((words) => words.join(' '));
const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 15, numRuns: 300 });

test('every phrase is written as the matcher reads it', () => {
  const wellFormed = /^(\^ )?[\w#/✓✗👍🛑✋]+( ([\w#/$✓]+\??|…))*$/u;
  expect(phrases.filter((phrase) => !wellFormed.test(phrase))).toEqual([]);
});

test('letter case changes nothing', () => {
  check(message, (text) => {
    expect(readPrompt(text.toUpperCase())).toEqual(readPrompt(text));
  });
});

test('code and quotations neither claim nor ask for anything', () => {
  check(message, (text) => {
    for (const quoted of [`\`\`\`\n${text}\n\`\`\``, `> ${text}`, `It says "${text}"`]) {
      expect(readReply(quoted)).toEqual({ claims: [], admitsFailure: false, admitsNotRun: false, ending: undefined });
      expect(readPrompt(quoted)).toMatchObject({ goAhead: false, request: false });
    }
  });
});

test('any text is read, and a task that is asked for is mentioned and not ruled out', () => {
  check(fc.oneof(message, fc.string({ unit: 'binary' })), (text) => {
    const { mentioned, requested, excluded } = tasksNamedIn(text, ['T1', 'T2']);
    expect(requested.filter((id) => !mentioned.includes(id) || excluded.includes(id))).toEqual([]);
    expect(readReply(text).claims.filter(({ words }) => words.length > 160)).toEqual([]);
  });
});
