import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';
import { copilot } from './copilot/index.ts';
import { gemini } from './gemini/index.ts';
import type { Host } from './host.ts';
import { opencode } from './opencode/index.ts';

export const HOSTS: Host[] = [claude, opencode, codex, gemini, copilot];

export function hostNamed(name: string): Host | undefined {
  return HOSTS.find((host) => host.name === name);
}
