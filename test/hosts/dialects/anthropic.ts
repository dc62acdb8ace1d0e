import { type Dialect, sendEvents, sendJson, USAGE } from '../harness/model.ts';

export const anthropic: Dialect = {
  offersTools: ({ url, body }) => (/\/messages(\?|$)/.test(url) ? body.tools?.length > 0 : undefined),

  answer({ body }, response, { id, say, call }) {
    const usage = { input_tokens: USAGE.input, output_tokens: USAGE.output, cache_read_input_tokens: USAGE.cacheRead };
    const spoken = say !== undefined && [
      { type: 'text', text: '' },
      { type: 'text_delta', text: say },
    ];
    const called = call && [
      { type: 'tool_use', id: `toolu_${id}`, name: call.name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
    ];
    sendEvents(response, [
      {
        type: 'message_start',
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: body.model, content: [], usage },
      },
      ...[spoken, called].filter(Boolean).flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ]);
  },

  fail: (response) =>
    sendJson(response, 400, { type: 'error', error: { type: 'invalid_request_error', message: 'Scripted failure' } }),
};
