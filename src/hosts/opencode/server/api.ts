// The little that we use of OpenCode's plugin interface. Its own package of types would bring a whole runtime along.
import { hasCode } from '../../../common/errors.ts';
import { messageOf } from '../../../common/text.ts';

export interface Model {
  providerID: string;
  modelID: string;
}

/** Whom a message is addressed to. A message that leaves any of it out would switch the session to the defaults. */
export interface Address {
  agent: string;
  model: Model & { variant?: string };
  system?: string;
}

export interface Part {
  id?: string;
  messageID?: string;
  sessionID?: string;
  type: string;
  text?: string;
  /** Hidden from the user. */
  synthetic?: boolean;
  /** Hidden from the model. */
  ignored?: boolean;
  metadata?: Record<string, unknown>;
}

export interface Message {
  info: {
    id: string;
    sessionID: string;
    tokens?: Tokens;
    error?: { name: string; data?: { message?: string; statusCode?: number } };
  };
  parts: Part[];
}

export interface Tokens {
  input: number;
  output: number;
  reasoning: number;
  cache: { read: number; write: number };
}

export interface Prompt {
  messageID?: string;
  agent?: string;
  model?: Model;
  variant?: string;
  system?: string;
  noReply?: boolean;
  parts: Part[];
}

interface Provider {
  id: string;
  models: Record<string, { id: string; family?: string; release_date?: string }>;
}

type Call<Data, Rest = object> = (request: { path: { id: string } } & Rest) => Answer<Data>;
type Answer<Data> = Promise<{ data?: Data; error?: unknown }>;

export interface Client {
  session: {
    get: Call<{ parentID?: string; title?: string }>;
    create: (request: { body: { parentID: string; title: string } }) => Answer<{ id: string }>;
    delete: Call<boolean>;
    abort: Call<boolean>;
    prompt: Call<Message, { body: Prompt }>;
    promptAsync: Call<object, { body: Prompt }>;
  };
  config: { providers: () => Answer<{ providers: Provider[] }> };
  tui: { showToast: (request: { body: { title: string; message: string; variant: 'info' } }) => Answer<boolean> };
  /** For the routes that have no method. */
  _client: { delete: (request: { url: string }) => Answer<boolean> };
}

export interface Config {
  command?: Record<string, { template: string; description?: string }>;
  agent?: Record<string, object>;
  plugin?: unknown[];
  small_model?: string;
  shell?: string;
}

/** One project folder of one OpenCode process. */
export interface Instance {
  client: Client;
  directory: string;
  config: Config;
  /** This is `opencode run`, which exits as soon as the session is idle. */
  oneShot: boolean;
}

/** Under `serve`, a request may go out on a connection that OpenCode is just closing as idle. It then never arrives. */
export async function answerTo<Data>(request: () => Answer<Data>): Answer<Data> {
  try {
    return await request();
  } catch (error) {
    if (hasCode(error, 'ECONNRESET') || messageOf(error).startsWith('ECONNRESET')) return request();
    throw error;
  }
}

/** The client reports a failure as a value. */
export async function dataOf<Data>(request: () => Answer<Data>): Promise<Data> {
  const { data, error } = await answerTo(request);
  if (error !== undefined || data === undefined) throw new Error(`OpenCode: ${JSON.stringify(error)}`);
  return data;
}

export function usageOf(id: string, { input, output, reasoning, cache }: Tokens) {
  return { id, input, output, reasoning, cache_read: cache.read, cache_write: cache.write };
}
