import { callerInInput } from '../caller.ts';
import type { ToolServer } from '../host.ts';
import { POWERS } from './payload.ts';

export const server: ToolServer = { powers: POWERS, identify: callerInInput };
