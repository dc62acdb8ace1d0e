import leven from 'leven';
import { KEYS } from './keys.ts';

const OURS = Object.keys(KEYS).map((key) => key.split('.'));
const FLOWS = ['odd', 'goal'];

/** A key or table that seems to be for us but that we do not know, and what was probably meant. */
export interface Stray {
  written: string[];
  meant?: string;
}

/** Says what is wrong with a key that is not one of ours; nothing if it is Loomcoding's or another flow's. */
export function strayOf(names: string[]): Stray | undefined {
  const [top = '', second = ''] = names;
  if (/^flows\.(odd|goal)(\.\w{1,20})?$/.test(top)) return { written: names.slice(0, 1), meant: top };
  if (top !== 'flows') return strayOutsideFlows(names);
  if (names.length > 2 && !FLOWS.includes(second)) {
    const flow = FLOWS.find((each) => isSlipFor(each, second));
    return flow ? { written: names.slice(0, 2), meant: `flows.${flow}` } : undefined;
  }
  return { written: names.slice(0, 3), meant: nearestKey(names.slice(0, 3)) };
}

function strayOutsideFlows(names: string[]): Stray | undefined {
  const [top = '', second = ''] = names;
  const child = OURS.find(([, each = '']) => isSlipFor(each, second))?.[1];
  if (child && isSlipFor('flows', top)) return { written: names.slice(0, 2), meant: `flows.${child}` };
  const table = OURS.find((ours) => ours.slice(1).join('.') === names.join('.').toLowerCase());
  return table && names.length === 2 ? { written: names.slice(0, 1), meant: table.slice(0, 2).join('.') } : undefined;
}

/** The first letter must agree: `tdd` and `sdd` are other flows, not slips for `odd`. */
function isSlipFor(name: string, written: string): boolean {
  const word = written.toLowerCase();
  return word[0] === name[0] && leven(word, name) <= (name.length > 3 ? 2 : 1);
}

/** The most alike of our keys: in the same table if one is close enough there, else in any. */
function nearestKey(names: string[]): string | undefined {
  const written = (names.at(-1) ?? '').toLowerCase();
  const scored = OURS.flatMap((ours) => {
    const name = ours.at(-1) ?? '';
    const distance = leven(written, name);
    const isClose = distance <= 2 || (written.length > 3 && (name.startsWith(written) || written.endsWith(name)));
    const isElsewhere = ours.slice(0, -1).join() !== names.slice(0, -1).join();
    return isClose ? [{ ours, isElsewhere, distance }] : [];
  });
  scored.sort((a, b) => Number(a.isElsewhere) - Number(b.isElsewhere) || a.distance - b.distance);
  return scored[0]?.ours.join('.');
}
