#!/usr/bin/env node
// The executable. Compiling our code is most of a cold hook's time, so the build stores V8's bytecode beside each
// chunk and this loads it. Under another version of Node, V8 ignores the bytecode and compiles as usual.
import fs from 'node:fs';
import vm from 'node:vm';

const modules = new Map<string, { exports: unknown }>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const known = modules.get(name);
  if (known) return known.exports;

  const module = { exports: {} };
  modules.set(name, module);
  const folder = `${__dirname}/cli`;
  const filename = folder + name.slice(1);
  const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`;
  const cachedData = fs.existsSync(`${filename}.v8`) ? fs.readFileSync(`${filename}.v8`) : undefined;
  new vm.Script(source, { filename, cachedData }).runInThisContext()(module.exports, load, module, filename, folder);
  return module.exports;
}

load(process.argv.slice(2).join(' ') === 'statusline' ? './statusline-main.cjs' : './main.cjs');
