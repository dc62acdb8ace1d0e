import type { ToolServer } from '../host.ts';
import { callerInInput } from '../our-server.ts';

export const server: ToolServer = { capabilities: { name: 'copilot' }, identify: callerInInput };
