import { type Dialect, sendEvents, sendJson, USAGE } from '../harness/model.ts';

export const openaiChat: Dialect = {
  offersTools: ({ url, body }) => (url.endsWith('/chat/completions') ? body.tools?.length > 0 : undefined),

  answer({ body }, response, { id, say, call }) {
    const chunk = (delta: object, rest = {}) => ({
      id: `chat_${id}`,
      model: body.model,
      choices: [{ delta, ...rest }],
    });
    const usage = {
      prompt_tokens: USAGE.input + USAGE.cacheRead,
      completion_tokens: USAGE.output,
      prompt_tokens_details: { cached_tokens: USAGE.cacheRead },
    };
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    sendEvents(response, [
      chunk({ role: 'assistant', content: say }),
      ...(call ? [chunk({ tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: called }] })] : []),
      { ...chunk({}, { finish_reason: call ? 'tool_calls' : 'stop' }), usage },
      '[DONE]',
    ]);
  },

  fail: (response) =>
    sendJson(response, 401, { error: { type: 'invalid_request_error', message: 'Scripted failure' } }),
};
