import { type Dialect, sendEvents, sendJson, type ToolCall, USAGE } from '../harness/model.ts';

/** OpenAI's Responses API. A call's name may be `namespace.name`, and text as its input makes it a custom tool's. */
export const responses: Dialect = {
  offersTools({ url, body }) {
    if (!url.endsWith('/responses') || !body) return undefined;
    return body.tools?.length > 0 || body.input.some((item) => item.tools?.length > 0);
  },

  answer(_, response, { id, say, call }) {
    const input_tokens = USAGE.input + USAGE.cacheRead;
    const usage = {
      input_tokens,
      input_tokens_details: { cached_tokens: USAGE.cacheRead },
      output_tokens: USAGE.output,
      output_tokens_details: { reasoning_tokens: USAGE.output / 4 },
      total_tokens: input_tokens + USAGE.output,
    };
    const item = call
      ? { call_id: `call_${id}`, ...callItem(call) }
      : { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text: say }] };
    sendEvents(response, [
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id: `resp_${id}`, usage } },
    ]);
  },

  fail: (response) =>
    sendJson(response, 400, { error: { type: 'invalid_request_error', message: 'Scripted failure' } }),
};

function callItem({ name: qualified, input }: ToolCall) {
  const [name, namespace] = qualified.split('.').reverse();
  return typeof input === 'string'
    ? { type: 'custom_tool_call', name, namespace, input }
    : { type: 'function_call', name, namespace, arguments: JSON.stringify(input) };
}
