import { callerInInput } from '../caller.ts';
import type { ToolServer } from '../host.ts';
import { powersFor } from './powers.ts';
import { toolHook } from './tool-hook.ts';

export const server: ToolServer = {
  powers: powersFor(undefined),
  // The session id in the server's environment is stale after /clear and wrong with --continue.
  identify: callerInInput,
  // Otherwise the model sees only the tools' names.
  toolMeta: { 'anthropic/alwaysLoad': true },
  hook: toolHook,
};
