import type { ToolServer } from '../host.ts';
import { callerInInput } from '../our-server.ts';

export const server: ToolServer = { powers: { name: 'gemini' }, identify: callerInInput };
