// A host may run several hooks of ours for one event: the user's, a team's, and those of release 0.1. One answers.
import path from 'node:path';
import { dataHome } from '../system/home.ts';
import type { Host } from './host.ts';
import { fileText, foldersUpFrom, gitFolderOf, readSetups, sessionFolder, setupCovering } from './install/setups.ts';

/** In the input of the user's own `mcp_tool` hooks, which have no environment to tell them by. */
export const USER_HOOK_INPUT = { odd_scope: 'user' };

/** How release 0.1 wrote a personal hook. */
const OLDER_HOOK = /env ODD_SCOPE=global |odd\.cjs",\s*"hook"/;

/** Copilot CLI and Cursor run Claude Code's hooks too, with one of these fields in the payload. */
const FOREIGN_FIELDS = ['timestamp', 'cursor_version'];

/** The user's own hook comes first, then a personal one of release 0.1, then the project's. */
export function commandHookAnswers({ name, olderHooks }: Host, payload: unknown): boolean {
  const scope = process.env.ODD_SCOPE;
  if (name === 'claude' && isFromAnotherAgent(Object(payload))) return false;
  // VS Code runs Copilot CLI's hooks too, but not its servers, so the agent there could not answer the gate.
  if (name === 'copilot' && !process.env.COPILOT_CLI) return false;
  if (scope === 'user') return true;
  if (hasPersonalSetup(name)) return false;
  if (scope !== 'project' && scope !== 'shared') return true;
  const gitFolder = foldersUpFrom(sessionFolder(name)).map(gitFolderOf).find(Boolean);
  const files = olderHooks?.(gitFolder ? path.dirname(gitFolder) : sessionFolder(name)) ?? [];
  return !files.some((file) => OLDER_HOOK.test(fileText(file) ?? ''));
}

/** The user's hooks reach whichever server has our name, a project's too, and so do those of release 0.1. */
export function serverHookAnswers(host: string, input: Record<string, unknown> = {}): boolean {
  const isUsers = input.odd_scope === USER_HOOK_INPUT.odd_scope;
  return isUsers === (process.env.ODD_SCOPE === 'user' || hasPersonalSetup(host));
}

function hasPersonalSetup(host: string): boolean {
  return setupCovering(sessionFolder(host), host, readSetups(dataHome())) !== undefined;
}

function isFromAnotherAgent(payload: Record<string, unknown>): boolean {
  return FOREIGN_FIELDS.some((field) => field in payload) && payload.session_id !== process.env.CLAUDE_CODE_SESSION_ID;
}
