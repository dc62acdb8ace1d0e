// What the tests of setups do to a sandbox, and look at in it.
import fs from 'node:fs';
import path from 'node:path';
import { BUILT_ODD } from '../hosts/harness/sandbox.ts';

/** Every file and folder of the user's and the project's, with its content. odd's own state is left out. */
export function contents({ base }) {
  const names = fs
    .readdirSync(base, { recursive: true })
    .filter((name) => /^(home|my project)\/(?!\.local($|\/state))/.test(name));
  const read = (file) => (fs.statSync(file).isFile() ? fs.readFileSync(file, 'utf8') : 'folder');
  return Object.fromEntries(names.map((name) => [name, read(path.join(base, name))]));
}

/** Makes `folder` a package of odd, and returns its executable. */
export function copyOdd(folder: string) {
  fs.cpSync(path.dirname(BUILT_ODD), path.join(folder, 'dist'), { recursive: true });
  return path.join(folder, 'dist', 'odd.cjs');
}

/** A Node with odd among its global packages, as a version manager keeps them. `odd()` then runs that copy. */
export function installBesideNode(sandbox) {
  let folder = path.join(sandbox.base, 'node v1');
  const tools = sandbox.env.PATH;
  const script = copyOdd(path.join(folder, 'lib/node_modules/odd-flow'));
  fs.mkdirSync(path.join(folder, 'bin'));
  fs.copyFileSync(process.execPath, path.join(folder, 'bin/node'), fs.constants.COPYFILE_FICLONE);
  fs.symlinkSync(path.relative(path.join(folder, 'bin'), script), path.join(folder, 'bin/odd'));
  fs.rmSync(path.join(tools, 'node'));
  sandbox.env.PATH = `${folder}/bin:${tools}`;
  sandbox.odd = (args, options) => sandbox.run(['node', path.join(folder, 'bin/odd'), ...args], options);
  return {
    /** Node and odd are then elsewhere, and the PATH follows. */
    rename() {
      fs.renameSync(folder, `${folder}.1`);
      folder = `${folder}.1`;
      sandbox.env.PATH = `${folder}/bin:${tools}`;
    },
    remove: (part = '.') => fs.rmSync(path.join(folder, part), { recursive: true }),
  };
}

export function repositoryIn(sandbox, name: string) {
  const folder = path.resolve(sandbox.base, name);
  sandbox.run(['git', 'init', '--quiet', folder]);
  return folder;
}

/** Returns the file's new value. */
export function editJson(sandbox, file: string, change) {
  const value = JSON.parse(sandbox.read(file));
  change(value);
  sandbox.write(file, JSON.stringify(value, null, 2));
  return value;
}
