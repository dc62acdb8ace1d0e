import { outcomesOf } from './outcomes.ts';
import { doesWork } from './programs.ts';
import { Unfollowable } from './state.ts';
import { stepsOf } from './steps.ts';
import { readLine } from './syntax.ts';

/** Whether the line could exit 0 although its work failed, or never ran. One that does not parse is trusted. */
export function masksFailure(line: string): boolean {
  try {
    const outcomes = readLine(line, (script) => (stepsOf(script).some(doesWork) ? outcomesOf(script) : []));
    return outcomes?.some(({ ok, worked, failed }) => ok && (failed || !worked)) ?? false;
  } catch (error) {
    if (error instanceof Unfollowable) return true;
    throw error;
  }
}
