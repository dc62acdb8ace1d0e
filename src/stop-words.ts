const STOP =
  'stop|cancel|abort|halt|pause|enough|hold on|para|pará|parar|párate|pare|basta|alto|detente|detén|cancela|cancelar|aborta|pausa';
const FILLER =
  'please|pls|now|it|that|this|here|working|right now|ok|okay|no|wait|just|ya|ahora|eso|aquí|por favor|vale';
const ONLY_STOPS = new RegExp(`^((${FILLER}) )*(${STOP})( (${STOP}|${FILLER}))*$`);
const LONGEST = 60;

/** Whether a message says only "stop", in English or Spanish. */
export function isStopWord(message: string): boolean {
  if (message.length > LONGEST) return false;
  const words = message
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return ONLY_STOPS.test(words?.join(' ') ?? '');
}

export function withoutEndPunctuation(text: string): string {
  return text.replace(/(?<![\s\p{P}])[\s\p{P}]+$/u, '').trim();
}
