import { claude } from './claude/index.ts';
import type { Host } from './host.ts';

export const HOSTS: Host[] = [claude];

export function hostNamed(name: string): Host | undefined {
  return HOSTS.find((host) => host.name === name);
}
