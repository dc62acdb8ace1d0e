import type { ToolServer } from '../host.ts';
import { callerInInput } from '../our-server.ts';

// A call's `_meta` names the session but not its folder, and says nothing of whether our hooks are trusted.
export const server: ToolServer = { capabilities: { name: 'codex', hasGoalCommand: true }, identify: callerInInput };
