import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Something the agent does with a tool. Paths are absolute. */
export type Action =
  | { shell: string; background?: true }
  | { read: string }
  | { edit: string; from: string; to: string }
  /** One of odd's tools. */
  | { tool: string; input: object };

/** A tool call in the host's own terms. */
export interface ToolCall {
  name: string;
  input: unknown;
}

/** One answer of the model. `fail` also answers the host's retries; `hang` never answers. */
export type Step = Action | { call: ToolCall; say?: string } | { say: string } | { fail: true } | { hang: true };

/** Reported with every answer. `input` leaves out the cached tokens. */
export const USAGE = { input: 100, output: 20, cacheRead: 7 };

interface Request {
  url: string;
  /** Parsed, or undefined if there is none. */
  body: unknown;
}

/** One provider's wire format. `id` is different in every answer. */
export interface Dialect {
  /** Undefined for a request that does not ask a model, which gets a 404. */
  offersTools(request: Request): boolean | undefined;
  answer(request: Request, response: http.ServerResponse, reply: { id: string; say?: string; call?: ToolCall }): void;
  /** An error that ends the turn as soon as the host allows. */
  fail(response: http.ServerResponse): void;
}

export type Model = Awaited<ReturnType<typeof startModel>>;

/** A scripted model on loopback. Requests with tools take the next step; those without are audits or titles. */
export async function startModel(dialect: Dialect, toolCall: (action: Action) => ToolCall) {
  let steps: Step[] = [];
  let verdicts: object[] = [];
  let answers = 0;
  const model = {
    url: '',
    /** The body of each request by the agent, and by the auditor, as JSON text. */
    requests: [] as string[],
    audits: [] as string[],
    /** Requests that came after the script's end. */
    unscripted: 0,
    script(...next: Step[]) {
      steps = next;
    },
    /** The auditor's answers, in order. Past them it says `continue`. */
    verdicts(...next: { verdict: string; note: string }[]) {
      verdicts = next;
    },
    stepsLeft: () => steps.length,
    /** The whole conversation, as of the agent's latest request. */
    heard: () => model.requests.at(-1) ?? '',
  };

  function nextStep(body: string, offersTools: boolean): Step {
    if (!offersTools) {
      if (!body.includes('verdict')) return { say: 'A title' };
      model.audits.push(body);
      return { say: JSON.stringify(verdicts.shift() ?? { verdict: 'continue', note: 'Go on.' }) };
    }
    model.requests.push(body);
    if (steps.length === 0) model.unscripted++;
    return (steps[0] && 'fail' in steps[0] ? steps[0] : steps.shift()) ?? { say: 'The script has ended.' };
  }

  const server = http.createServer(async (incoming, response) => {
    const body = await text(incoming);
    const request = { url: incoming.url, body: body ? JSON.parse(body) : undefined };
    const offersTools = dialect.offersTools(request);
    if (offersTools === undefined) return response.writeHead(404).end();
    const step = nextStep(body, offersTools);
    if ('hang' in step) return;
    if ('fail' in step) return dialect.fail(response);
    const reply = 'say' in step || 'call' in step ? step : { call: toolCall(step) };
    dialect.answer(request, response, { id: String(++answers), ...reply });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return model;
}

/** Writes a whole stream of server-sent events. One with a `type` is named by it. */
export function sendEvents(response: http.ServerResponse, events: (object | string)[]) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    const data = typeof event === 'string' ? event : JSON.stringify(event);
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
  }
  response.end();
}

export function sendJson(response: http.ServerResponse, status: number, body: object) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
