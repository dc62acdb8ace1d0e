import { expect, test } from 'vitest';
import { tasksNamedIn } from '../../src/intent/scope.ts';
import { sentences } from './table.ts';

const FIVE = ['T1', 'T2', 'T3', 'T4', 'T5'];
const misread = (table, read, wanted) => sentences(table).filter((text) => String(read(text)) !== wanted);

test.each([
  [
    'T2',
    'do T2 | t2 please | can you do `T2`? | haz la tarea 2 | do task #2 | do the second task | continue with T2 | just T2',
  ],
  [
    'T2',
    'do T2 but not T3 | T1 is fine, now do T2 | do T2 like T1 | do T2, skip T3 | do T2. What is T3? | I need T2 done | sigue con T2',
  ],
  [
    'T2,T3',
    'do t2 and T3 | T2, T3 | implement tasks 2 and 3 | do 2 & 3 | haz T2 y T3 | solo las tareas 2 y 3 | finish T2/T3',
  ],
  [
    'T1,T2,T3',
    'do T1-T3 | do T1 to T3 | tasks 1-3 please | T1 through T3 | do the first three tasks | continue up to T3 | haz de la T1 a la T3',
  ],
  ['T1,T2,T4', 'do T1-T4 except T3 | do T1, T2 and T4'],
  [
    '',
    'what is left of T3? | skip T4 | everything but T2 | T2 and T3 are done | explain T2 | commit T2 | no hagas T2 | ¿qué es T2?',
  ],
  ['', 'upgrade to version 2 | add 3 tests | do 2 things | fix line 4 | do T9 | do T22'],
])('requested: %s, in "%s"', (wanted, table) => {
  expect(misread(table, (text) => tasksNamedIn(text, FIVE).requested, wanted)).toEqual([]);
});

test.each([
  [['T001', 'T002', 'T010'], 'do T2 and t010', ['T002', 'T010']],
  [['ODD-3', 'ODD-4', 'ODD-5'], 'do odd-3 to ODD-4', ['ODD-3', 'ODD-4']],
  [['1', '1.1', '1.2', '2'], 'do 1.2', ['1.2']],
  [['1', '1.1', '1.2', '2'], 'do task 1', ['1', '1.1', '1.2']],
  [['1.1', '2.1', '2.2'], 'do task 2', ['2.1', '2.2']],
  [['1', '1.1', '1.2', '2'], 'bump the package to 1.2', []],
  [['T4', 'T4a'], 'do t4a', ['T4a']],
])('among %j, "%s" asks for %j', (ids, text, wanted) => {
  expect(tasksNamedIn(text, ids).requested).toEqual(wanted);
});

test.each([
  [
    '1',
    'do the next task | next task | just the next one | haz la siguiente tarea | sigue con la siguiente | one more task',
  ],
  ['2', 'do the next two | the next 2 tasks please | haz las dos siguientes'],
  [
    '0',
    "what is the next task? | fix the parser next | continue | don't do the next task | ¿cuál es la siguiente tarea?",
  ],
])('next: %s, in "%s"', (wanted, table) => {
  expect(misread(table, (text) => tasksNamedIn(text, FIVE).next, wanted)).toEqual([]);
});

test('a task that is asked about or ruled out is still mentioned', () => {
  expect(tasksNamedIn('T1 looks right. Do everything except T3 and T4', FIVE)).toEqual({
    mentioned: ['T1', 'T3', 'T4'],
    requested: [],
    excluded: ['T3', 'T4'],
    next: 0,
  });
});
