// The little that we use of OpenCode's interface for TUI plugins.
import type { Prompt } from '../server/api.ts';

type Dialog<Props> = (props: { title: string } & Props) => object;

export interface Session {
  id: string;
  parentID?: string;
  agent?: string;
  model?: { providerID: string; id: string; variant?: string };
}

interface Command {
  name: string;
  title: string;
  category: string;
  namespace: 'palette';
  slashName: string;
  run(): unknown;
}

export interface Api {
  state: { path: { directory: string }; session: { get(id: string): Session | undefined } };
  route: { current: { name: string; params?: { sessionID?: string } } };
  theme: { current: Record<'text' | 'textMuted' | 'success' | 'error' | 'warning', unknown>; mode(): 'dark' | 'light' };
  slots: { register(plugin: { order: number; slots: Record<string, () => object> }): void };
  keymap: { registerLayer(layer: { commands: Command[] }): void };
  lifecycle: { signal: AbortSignal };
  ui: {
    toast(toast: { title: string; message: string; variant: 'info' | 'error' }): void;
    dialog: { replace(render: () => object): void; clear(): void };
    DialogSelect: Dialog<{ placeholder?: string; options: { title: string; value: string; onSelect(): void }[] }>;
    DialogPrompt: Dialog<{ placeholder?: string; value?: string; onConfirm(value: string): void }>;
    DialogAlert: Dialog<{ message: string }>;
  };
  client: {
    session: {
      abort(request: { sessionID: string }): Promise<unknown>;
      prompt(request: { sessionID: string } & Prompt, options: { throwOnError: true }): Promise<unknown>;
    };
    tui: { appendPrompt(request: { text: string }): Promise<unknown> };
  };
}
