// Finds a copy of odd to run, after Node or odd has moved or been upgraded. Part of the starter.
import fs from 'node:fs';
import path from 'node:path';
import { fileText, foldersUpFrom, type SetupRecord } from './setups.ts';

const IN_PACKAGES = path.join('node_modules', 'odd-flow', 'dist', 'odd.cjs');

/** The copy for one of the user's own setups. A project's packages are never searched: they may be a stranger's. */
export function copyFor({ script, followsPath }: SetupRecord): string | undefined {
  const recorded = existing(script);
  return followsPath ? (copyOnPath() ?? recorded ?? copyBesideNode()) : (recorded ?? copyOnPath() ?? copyBesideNode());
}

/** The copy for a setup that a team shares: the project's own, or else the user's. */
export function copyForTeam(folder: string, own: SetupRecord | undefined): string | undefined {
  const inProject = foldersUpFrom(folder).map((each) => path.join(each, IN_PACKAGES));
  return inProject.find(existing) ?? (own ? copyFor(own) : (copyOnPath() ?? copyBesideNode()));
}

/** The script behind the `odd` of the PATH: a link to it or, on Windows and from pnpm, a shell script that names it. */
export function copyOnPath(): string | undefined {
  for (const folder of (process.env.PATH ?? '').split(path.delimiter).filter(path.isAbsolute)) {
    const command = existing(path.join(folder, 'odd'));
    if (!command) continue;
    const target = fs.realpathSync(command);
    if (target.endsWith('odd.cjs')) return target;
    const named = /"\$basedir\/([^"]*odd\.cjs)"/.exec(fileText(target) ?? '')?.[1];
    if (named) return existing(path.resolve(folder, named));
  }
  return undefined;
}

/** Version managers keep each Node's global packages beside it, and may put only a shim on the PATH. */
function copyBesideNode(): string | undefined {
  return ['../lib', '.'].map((up) => path.join(path.dirname(process.execPath), up, IN_PACKAGES)).find(existing);
}

function existing(file: string): string | undefined {
  return fs.existsSync(file) ? file : undefined;
}
