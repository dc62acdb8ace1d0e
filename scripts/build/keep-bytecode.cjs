// Preloaded by bytecode.mjs. V8 compiles a function when it first runs, so the bytecode is taken at exit.
const fs = require('node:fs');
const vm = require('node:vm');

/** As the launcher names it. */
const BYTECODE = `.${process.version}-${fs.statSync(process.execPath).size}.v8`;

const chunks = new Map();

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    if (options?.filename?.endsWith('.cjs')) chunks.set(options.filename, this);
  }
};

process.on('exit', () => {
  for (const [file, script] of chunks) fs.writeFileSync(file + BYTECODE, script.createCachedData());
});
