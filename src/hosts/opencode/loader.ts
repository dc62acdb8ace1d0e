// OpenCode is given two small files that load our bundles, so that an upgrade of odd needs no new `odd init`.
import path from 'node:path';
import type { Place } from '../host.ts';

const MARK = '// Written by odd init';

export type Side = 'server' | 'tui';

/** Where the bundle is missing, as on a teammate's machine, it is a plugin that does nothing. */
export function loaderText({ script }: Place, side: Side): string {
  return `${MARK}. To take it out: odd init opencode --remove
import { existsSync } from 'node:fs';

const bundle = ${JSON.stringify(path.join(path.dirname(script), 'opencode', `${side}.mjs`))};

export default existsSync(bundle) ? (await import(bundle)).default : { id: 'odd', ${side}: async () => ({}) };
`;
}

export function isLoader(text: string): boolean {
  return text.includes(MARK);
}

export function bundleIn(text: string | undefined): string | undefined {
  const [, quoted] = (text && isLoader(text) && /^const bundle = (".*");/m.exec(text)) || [];
  return quoted && JSON.parse(quoted);
}
