// What the hosts and their providers say when a request fails, and whether waiting can help.
// Any host may be pointed at any provider and pass its words on, so one table serves them all.
import { casual } from 'chrono-node/en';

export interface ProviderError {
  /** `lasting`: waiting does not mend it. */
  kind: 'lasting' | 'limit' | 'overload' | 'connection';
  /** When the limit is lifted, in epoch milliseconds, if the error says so. */
  resetsAt?: number;
}

/** An HTTP status, where the words around it say that it is one. */
const httpStatus = (codes: string) =>
  new RegExp(`(?:^|(?:error|status|code|http|rejected)\\W{1,4})(?:${codes})(?![\\d.,]\\d|\\w)`, 'i');

/** The first row that matches decides. `unlessReset`: the row is passed over if the error names a time. */
const WORDINGS: { kind: ProviderError['kind']; unlessReset?: true; any: RegExp[] }[] = [
  {
    // A bad key, or a refusal
    kind: 'lasting',
    any: [
      httpStatus('401|403'),
      /(invalid|incorrect|missing|expired) (x-)?api[ _-]?key|api key (is )?(not valid|expired)/i,
      /unauthori[sz]ed|authentication_(error|failed)|not logged in|(log|sign) in again|token (has )?(expired|been revoked)/i,
      /usage polic|content[ _](policy|filter)|safety (system|filter)|flagged for|unable to respond to this request/i,
      /certificate/i,
    ],
  },
  {
    // Money, which some providers report as a 429
    kind: 'lasting',
    unlessReset: true,
    any: [
      httpStatus('402'),
      /credit balance|insufficient[ _](quota|balance|credits|funds)|out of (usage )?credits|spend(ing)?[ _](limit|cap)/i,
      /check your plan and billing|billing_error/i,
    ],
  },
  {
    kind: 'limit',
    any: [
      httpStatus('429'),
      /rate[ _-]?limit|too many requests|limiting requests|throttl/i,
      /(usage|session|weekly|daily|hour)[ _]limit|(hit|reached) your [\w'’ ]{0,30}limit|usage exceeded|out of extra usage/i,
      /exhausted your|resource[ _](has been )?exhausted|quota (exceeded|will reset)|exceeded your current quota/i,
    ],
  },
  { kind: 'lasting', any: [httpStatus('400|404|413|422')] },
  {
    kind: 'overload',
    any: [
      httpStatus('5\\d\\d'),
      /overloaded|high (load|demand)|at capacity|no capacity available/i,
      /(service|temporarily) unavailable|internal server error|server_error|bad gateway|gateway time-?out/i,
    ],
  },
  {
    kind: 'connection',
    any: [
      httpStatus('408'),
      /connection (error|failed|dropped|lost|closed|reset|refused)|(unable to|cannot|couldn't) connect|can't reach the API/i,
      /stream (disconnected|idle timeout)|socket (hang up|connection was closed)|fetch failed|error sending request/i,
      /(request|operation) timed out|network error|no internet route/i,
      /\b(ECONNRESET|ECONNREFUSED|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)\b/,
    ],
  },
];

/** Each finds the words that give the time, and reads them. */
const RESETS: [RegExp, (words: string, now: number) => number | undefined][] = [
  // (retry-after: 30)
  [/retry-after: (\d+)/i, (seconds, now) => now + Number(seconds) * 1000],
  // usage limit reached|1749924000
  [/limit reached\|(\d{10})\b/i, (seconds) => Number(seconds) * 1000],
  // try again in 5 days 22 hours · will reset after 8h44m7s · wait 2 minutes
  [/(?:(?:try again|retry|resets?) (?:in|after)|wait) ((?:[\d.]+ ?[a-z]+\b,? ?|[\d.]+[dhm])+)/i, afterLength],
  // resets 8:30pm (Asia/Tokyo) · try again at May 11th, 2026 1:36 PM · regain access on 2026-08-01 at 00:00 UTC
  [/(?:resets?|try again|regain access) (.{3,60})/i, atClockTime],
];

/** Undefined for words that are no provider's error. */
export function readProviderError(text: string, now: number): ProviderError | undefined {
  const [resetsAt] = RESETS.flatMap(([pattern, read]) => {
    const words = pattern.exec(text)?.[1];
    return (words && read(words, now)) || [];
  });
  const row = WORDINGS.find(({ unlessReset, any }) => !(unlessReset && resetsAt) && any.some((it) => it.test(text)));
  if (!row) return undefined;
  return row.kind === 'lasting' ? { kind: row.kind } : { kind: row.kind, resetsAt };
}

function afterLength(words: string, now: number): number | undefined {
  return casual.parseDate(`in ${words}`, new Date(now))?.getTime();
}

/** A limit may outlive its hour by a little. "3pm", said at 3:01, does not mean tomorrow. */
const LATE_RESET_MS = 15 * 60_000;

/** In the zone that is named, or else in this machine's, which is what hosts print. */
function atClockTime(words: string, now: number): number | undefined {
  const zone = /\(([A-Za-z_]+(?:\/[\w+-]+)+)\)/.exec(words)?.[1];
  const readAsOf = (at: number) => {
    const reference = { instant: new Date(now - LATE_RESET_MS), timezone: offsetOf(zone, at) };
    const [found] = casual.parse(words.replace(`(${zone})`, ''), reference, { forwardDate: true });
    return found?.start.isCertain('hour') && !found.tags().has('result/relativeDate')
      ? found.date().getTime()
      : undefined;
  };
  const roughly = readAsOf(now);
  // The clocks may change before then.
  return roughly && readAsOf(roughly);
}

/** Minutes east of UTC; undefined for a zone that this Node does not know. */
function offsetOf(timeZone: string | undefined, at: number): number | undefined {
  try {
    const shown = new Date(at).toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
    const [, sign = '+', hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(shown) ?? [];
    return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
  } catch {
    return undefined;
  }
}
