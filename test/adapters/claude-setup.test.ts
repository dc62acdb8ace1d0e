import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inspect } from '../../src/hosts/claude/inspect.ts';
import { ownSandbox } from '../support/own-sandbox.ts';

const SETTINGS = '.claude/settings.local.json';

test('a status line is set only where the user has none', () => {
  const sandbox = ownSandbox();
  sandbox.odd(['init', 'claude']);
  expect(JSON.parse(sandbox.read(SETTINGS)).statusLine.command).toMatch(/ statusline$/);
  sandbox.write(path.join(sandbox.home, '.claude/settings.json'), '{"statusLine":{"type":"command","command":"mine"}}');
  expect(sandbox.odd(['init', 'claude']).stdout).toContain('a status line of your own');
  expect(JSON.parse(sandbox.read(SETTINGS))).not.toHaveProperty('statusLine');
});

test("the user's own /cancel command is neither replaced, hidden from git nor removed", () => {
  const sandbox = ownSandbox();
  sandbox.write('.claude/commands/cancel.md', 'mine');
  expect(sandbox.odd(['init', 'claude']).status).toBe(0);
  expect(sandbox.run(['git', 'status', '--short', '-uall']).stdout).toBe('?? .claude/commands/cancel.md\n');
  sandbox.odd(['init', 'claude', '--remove']);
  expect(sandbox.read('.claude/commands/cancel.md')).toBe('mine');
});

test('inspection finds our hooks, their paths, what silences them, and other loops', async () => {
  const sandbox = ownSandbox();
  expect(await inspect(sandbox.project)).toMatchObject({ scopes: [], faults: [], probe: undefined });
  sandbox.odd(['init', 'claude']);
  const { probe, ...healthy } = await inspect(sandbox.project);
  expect(healthy).toEqual({ scopes: ['project'], paths: [process.execPath, sandbox.script], faults: [], rivals: [] });
  expect(JSON.parse(sandbox.run(probe.argv, { input: probe.input }).stdout).decision).toBe('block');

  fs.rmSync(path.join(sandbox.home, '.claude.json'));
  sandbox.write('.claude/settings.json', '{"disableAllHooks":true,"enabledPlugins":{"ralph-loop@market":true}}');
  const { faults, rivals } = await inspect(sandbox.project);
  expect(faults.map(({ cure }) => cure)).toEqual(['Run `odd init claude`.', 'Remove "disableAllHooks" from it.']);
  expect(rivals).toEqual(['ralph-loop']);
});

test('inspection finds a rule that denies our tools, and a missing /flow command', async () => {
  const sandbox = ownSandbox();
  sandbox.odd(['init', 'claude']);
  sandbox.write('.claude/settings.json', '{"permissions":{"deny":["mcp__oddments","mcp__odd"]}}');
  fs.rmSync(path.join(sandbox.project, '.claude/commands'), { recursive: true });
  const { faults } = await inspect(sandbox.project);
  expect(faults.map(({ cure }) => cure)).toEqual(['Run `odd init claude`.', expect.stringContaining('"mcp__odd"')]);
});
