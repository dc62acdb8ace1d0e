// The words are as the hosts print them: from runs of the pinned agents, their source, and their users' reports.
import { expect, test, vi } from 'vitest';
import { readProviderError } from '../../src/hosts/provider-errors.ts';

const NOW = Date.parse('2026-07-13T10:00:00Z');

const KINDS = {
  overload: [
    'API Error: 529 Overloaded. This is a server-side issue, usually temporary — try again in a moment.',
    'API Error: Repeated 529 Overloaded errors',
    'API Error: 500 {"type":"error","error":{"type":"api_error"}}',
    'Opus is experiencing high load, please use /model to switch to Sonnet',
    'unexpected status 529 <unknown status code>: Overloaded, url: http://127.0.0.1:40100/v1/responses',
    'Selected model is at capacity. Please try a different model.',
    "We're currently experiencing high demand, which may cause temporary errors.",
    'An unexpected critical error occurred: Try later (Status: 503)',
    'Overloaded',
    '503: Try later',
  ],
  limit: [
    'API Error: Request rejected (429) · Slow down.',
    'API Error: Server is temporarily limiting requests (not your usage limit)',
    'exceeded retry limit, last status: 429 Too Many Requests',
    "You've hit your usage limit. Try again later.",
    'Resource has been exhausted (e.g. check quota).',
    'You have exhausted your daily quota on this model.',
    'The usage limit has been reached',
    'Rate limit reached for 401 requests per minute. Please try again in 20ms.',
  ],
  connection: [
    'API Error: Connection dropped (ECONNRESET). Check the gateway set in ANTHROPIC_BASE_URL, then try again.',
    'API Error: Connection lost mid-response. The response above may be incomplete.',
    'Unable to connect to API. Check your internet connection',
    'Request timed out. Check your internet connection and proxy settings',
    'stream disconnected before completion: error sending request',
    'An unexpected critical error occurred: exception TypeError: fetch failed sending request',
  ],
  lasting: [
    'Invalid API key · Fix external API key',
    'invalid x-api-key',
    'unexpected status 401 Unauthorized: try again in 5 seconds',
    'exceeded retry limit, last status: 401 Unauthorized',
    'An unexpected critical error occurred: no (Status: 403)',
    'API key not valid. Please pass a valid API key.',
    'Claude Code is unable to respond to this request, which appears to violate our Usage Policy',
    'stream disconnected before completion: Invalid prompt: your prompt was flagged as potentially violating our usage policy.',
    'Unable to connect to API: SSL certificate has expired',
    'Credit balance is too low',
    "You've hit your monthly spend limit",
    'Quota exceeded. Check your plan and billing details.',
    'API Error: 400 the tool overloaded_lookup has no schema',
  ],
  undefined: [
    '',
    'Error: Reached max turns (500)',
    'tokens used\n529',
    'at run (file:///cli.js:429:503)',
    '500,000 tokens',
  ],
};

test.each(Object.entries(KINDS).flatMap(([kind, texts]) => texts.map((text) => [kind, text])))(
  '%s: %j',
  (kind, text) => {
    const error = readProviderError(text, NOW);
    expect([String(error?.kind), error?.resetsAt]).toEqual([kind, undefined]);
  },
);

test.each([
  ["You've hit your session limit · resets 8:30pm (Asia/Tokyo)", '2026-07-13T11:30Z'],
  ["You've hit your limit · resets 1:30am (Asia/Calcutta)", '2026-07-13T20:00Z'],
  ["You've hit your session limit · resets 3am (America/Bogota)", '2026-07-14T08:00Z'],
  ['Claude usage limit reached. Your limit will reset at 1pm (Etc/GMT+5).', '2026-07-13T18:00Z'],
  ["You've hit your weekly limit · resets Nov 2, 5am (Europe/Berlin)", '2026-11-02T04:00Z'],
  ["You've hit your weekly limit · resets Mon 12:00am (UTC)", '2026-07-20T00:00Z'],
  ['5-hour limit reached ∙ resets 11:55am (Europe/Paris)', '2026-07-13T09:55Z'],
  ["You're out of extra usage · resets 9am (Nowhere/Known)", '2026-07-13T13:00Z'],
  ['Claude AI usage limit reached|1783940400', '2026-07-13T11:00Z'],
  ["You've hit your usage limit. Upgrade, or try again at 3:45 PM.", '2026-07-13T19:45Z'],
  ["You've hit your usage limit. Upgrade, or try again at Jul 15th, 2026 1:36 PM.", '2026-07-15T17:36Z'],
  ["You've hit your usage limit. Try again in 4 days 20 hours 9 minutes.", '2026-07-18T06:09Z'],
  ['You have exhausted your capacity on this model. Your quota will reset after 8h44m7s.', '2026-07-13T18:44:07Z'],
  [
    'You exceeded your current quota, please check your plan and billing details.\nPlease retry in 34.5s.',
    '2026-07-13T10:00:34.5Z',
  ],
  ['weekly usage limit reached. It will reset in 5 days 10 hours. To continue', '2026-07-18T20:00Z'],
  ['Sorry, you have been rate-limited. Please wait 2 minutes before trying again', '2026-07-13T10:02Z'],
  [
    "You've reached your weekly rate limit. Please wait for your limit to reset on July 20, 2026 at 2:00 AM or switch",
    '2026-07-20T06:00Z',
  ],
  [
    'API Error: 400 You have reached your specified API usage limits. You will regain access on 2026-08-01 at 00:00 UTC.',
    '2026-08-01T00:00Z',
  ],
  ['429: Slow down (retry-after: 30)', '2026-07-13T10:00:30Z'],
  ['usage_limit_exceeded: You’ve hit your usage limit. Try again at 8:08 AM.', '2026-07-13T12:08Z'],
  ['429 rate_limit_error: the limit resets at 2026-07-13T10:00:08Z', '2026-07-13T10:00:08Z'],
])('%j, read in New York, resets at %s', (text, at) => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(readProviderError(text, NOW)).toEqual({ kind: 'limit', resetsAt: Date.parse(at) });
  vi.unstubAllEnvs();
});
