import { callerInInput } from '../caller.ts';
import type { ToolServer } from '../host.ts';
import { POWERS } from './payload.ts';

// A call's `_meta` names the session but not its folder, and says nothing of whether our hooks are trusted.
export const server: ToolServer = { powers: POWERS, identify: callerInInput };
