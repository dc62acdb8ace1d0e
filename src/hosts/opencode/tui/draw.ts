import { createElement, insert, setProp } from '@opentui/solid';
import { createEffect } from 'solid-js';
import type { Api } from './api.ts';
import type { Cell, Row, Tone } from './views.ts';

/** No colour of a theme is sure to be blue. */
const BLUE = { dark: '#5c9cf5', light: '#2563c9' };

const FITS = {
  whole: { flexShrink: 0, wrapMode: 'none' },
  wrap: { flexGrow: 1, flexBasis: 0, wrapMode: 'word' },
  cut: { flexGrow: 1, flexBasis: 0, wrapMode: 'none', truncate: true },
};

/** A box that is drawn again when its rows or the theme change, and takes no room while it has none. */
export function draw({ theme }: Api, rows: () => Row[], props: object = {}): object {
  function colourOf(tone: Tone): unknown {
    const { text, textMuted, success, error, warning } = theme.current;
    return { plain: text, quiet: textMuted, good: success, bad: error, warning, working: BLUE[theme.mode()] }[tone];
  }
  const cell = ({ text, tone, fit }: Cell) => element('text', { ...FITS[fit ?? 'whole'], fg: colourOf(tone) }, text);
  const row = (cells: Row) => element('box', { flexDirection: 'row', gap: 1 }, cells.map(cell));

  const box = element('box', props, () => rows().map(row));
  createEffect(() => setProp(box, 'visible', rows().length > 0));
  return box;
}

function element(tag: 'box' | 'text', props: object, children: unknown): object {
  const made = createElement(tag);
  for (const [name, value] of Object.entries(props)) setProp(made, name, value);
  insert(made, children);
  return made;
}
