import { type Dialect, sendEvents, sendJson, USAGE } from '../harness/model.ts';

export const googleReporting = (usage: typeof USAGE): Dialect => ({
  offersTools({ url, body }) {
    if (!/generateContent/i.test(url)) return undefined;
    const mayCall = body.toolConfig?.functionCallingConfig?.mode !== 'NONE';
    return mayCall && (body.tools ?? []).some((tool) => tool.functionDeclarations?.length > 0);
  },

  answer({ url, body }, response, { id, say, call }) {
    // Google's API has refused such a request.
    if (body.tools?.some((tool) => tool.functionDeclarations?.length === 0)) return google.fail(response);
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: say };
    const thoughts = usage.output / 4;
    const chunk = {
      responseId: `response_${id}`,
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: usage.input + usage.cacheRead,
        cachedContentTokenCount: usage.cacheRead,
        candidatesTokenCount: usage.output - thoughts,
        thoughtsTokenCount: thoughts,
        totalTokenCount: usage.input + usage.cacheRead + usage.output,
      },
    };
    if (url.includes(':stream')) sendEvents(response, [chunk]);
    else sendJson(response, 200, chunk);
  },

  fail: (response) =>
    sendJson(response, 400, { error: { code: 400, status: 'INVALID_ARGUMENT', message: 'Scripted failure' } }),
});

export const google = googleReporting(USAGE);
