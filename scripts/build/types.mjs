// Emits the library's declarations: those of its entry and of the events, and nothing of the runtime behind them.
import { execFileSync } from 'node:child_process';

const EMIT = ['--ignoreConfig', '--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
const tsc = (...args) =>
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...EMIT, ...args], { stdio: 'inherit' });

tsc('src/index.ts', '--noResolve');
tsc('src/events.ts');
