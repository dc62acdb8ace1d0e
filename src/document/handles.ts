import { digest } from '../common/digest.ts';
import type { Task } from './model.ts';

type Named = Pick<Task, 'label' | 'text'> & { pinned?: string };

/** When we reword a task that has no id, this comment keeps the handle that its old text gave it. */
export const pinFor = (handle: string): string => ` <!-- ${handle.replace(/#\d+$/, '')} -->`;

export const pinnedHandle = (paragraph: string): string | undefined => /<!-- (@[\da-z]{5}) -->/.exec(paragraph)?.[1];

/**
 * A task's handle is its id, or else comes from its text, so it survives new tasks and reordering. Tasks that would
 * share one are numbered: `T1#1`, `T1#2`.
 */
export function handlesOf(tasks: Named[]): string[] {
  const names = tasks.map(({ label, pinned, text }) => label ?? pinned ?? `@${digest(text.normalize()).slice(0, 5)}`);
  const totals = new Map<string, number>();
  const ranks = names.map((name) => {
    const rank = (totals.get(name) ?? 0) + 1;
    totals.set(name, rank);
    return rank;
  });
  return names.map((name, index) => (totals.get(name) === 1 ? name : `${name}#${ranks[index]}`));
}

const SERIES = /^([A-Z]+(?:-[A-Z]+)*-?|#|(?:\d+\.)*)(\d{1,9})(?!\d)/;

/** Ids for new tasks, none of them in use: the series of `model` (`T007`, `ODD-3`, `2.4`) goes on, or else `T1`…. */
export function nextLabels(tasks: Named[], model: string | undefined, count: number): string[] {
  const series = tasks.flatMap(({ label = '' }) => {
    const [, prefix, digits] = SERIES.exec(label) ?? [];
    return digits ? [{ prefix, digits }] : [];
  });
  // Among tasks with no ids, `S3 bucket` starts no series.
  const followsModel = series.length * 2 > tasks.length && !series.some(({ prefix }) => prefix === 'T');
  const prefix = (followsModel ? SERIES.exec(model ?? '')?.[1] : undefined) ?? 'T';
  const used = series.filter((each) => each.prefix === prefix).map(({ digits }) => digits);
  const last = Math.max(0, ...used.map(Number));
  const width = used.find((digits) => digits.startsWith('0'))?.length ?? 1;
  return Array.from({ length: count }, (_, index) => prefix + String(last + index + 1).padStart(width, '0'));
}
