import { type Dialect, sendEvents, sendJson, USAGE } from '../harness/model.ts';

export const google: Dialect = {
  offersTools: ({ url, body }) =>
    /generateContent/i.test(url) ? (body.tools ?? []).some((tool) => tool.functionDeclarations?.length > 0) : undefined,

  answer({ url }, response, { id, say, call }) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: say };
    const thoughts = USAGE.output / 4;
    const chunk = {
      responseId: `response_${id}`,
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: USAGE.input + USAGE.cacheRead,
        cachedContentTokenCount: USAGE.cacheRead,
        candidatesTokenCount: USAGE.output - thoughts,
        thoughtsTokenCount: thoughts,
        totalTokenCount: USAGE.input + USAGE.cacheRead + USAGE.output,
      },
    };
    if (url.includes(':stream')) sendEvents(response, [chunk]);
    else sendJson(response, 200, chunk);
  },

  fail: (response) =>
    sendJson(response, 400, { error: { code: 400, status: 'INVALID_ARGUMENT', message: 'Scripted failure' } }),
};
