export interface Span {
  start: number;
  end: number;
}

export interface Splice extends Span {
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
export const removal = ({ start, end }: Span): Splice => ({ start, end, text: '' });
export const spanOf = ({ index = 0, 0: found }: RegExpMatchArray): Span => ({
  start: index,
  end: index + found.length,
});
export const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);
export const holdsOffset = (spans: Span[], offset: number): boolean =>
  spans.some(({ start, end }) => start <= offset && offset < end);
export const moved = <Moved extends Span>(span: Moved, by: number): Moved => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

/** Offsets refer to `source`. Removals may overlap; insertions at one place keep their order. */
export function applySplices(source: string, splices: Splice[]): string {
  let result = '';
  let cursor = 0;
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start)) {
    result += source.slice(cursor, Math.max(cursor, start)) + text;
    cursor = Math.max(cursor, end);
  }
  return result + source.slice(cursor);
}

/** Paints over the spans, so that every offset stays true. */
export function overwrite(source: string, spans: Span[], filler: string): string {
  return applySplices(
    source,
    spans.map(({ start, end }) => ({ start, end, text: filler.repeat(end - start) })),
  );
}

/** The match of a sticky pattern that begins exactly at `at`. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
