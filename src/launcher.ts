#!/usr/bin/env node
// The executable. Compiling our code is most of a cold hook's time, so the build stores V8's bytecode beside each
// chunk and this loads it. Under any other Node, the code is compiled as usual.
import fs from 'node:fs';
import vm from 'node:vm';

const folder = `${__dirname}/cli`;
const modules = new Map<string, { exports: unknown }>();
const sources = new Map<string, Buffer>();

/** V8 checks only its own version, and misreads the bytecode of another build of it, such as Linux's on Windows. */
const BYTECODE = `.${process.version}-${fs.statSync(process.execPath, { throwIfNoEntry: false })?.size}.v8`;

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = modules.get(name);
  if (known) return known.exports;

  const module = { exports: {} };
  modules.set(name, module);
  const filename = folder + name.slice(1);
  const source = sources.get(name)?.toString() ?? fs.readFileSync(filename, 'utf8');
  const cachedData = fs.existsSync(filename + BYTECODE) ? fs.readFileSync(filename + BYTECODE) : undefined;
  new vm.Script(source, { filename, cachedData }).runInThisContext()(module.exports, load, module, filename, folder);
  return module.exports;
}

// An upgrade renames the chunks, so a command that may outlive one reads them all while they are there.
if (!['hook', 'statusline'].includes(process.argv[2] ?? '')) {
  for (const file of fs.readdirSync(folder))
    if (file.endsWith('.cjs')) sources.set(`./${file}`, fs.readFileSync(`${folder}/${file}`));
}

load(process.argv.slice(2).join(' ') === 'statusline' ? './statusline-main.cjs' : './main.cjs');
