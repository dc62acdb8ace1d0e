const STOP = [
  'stop|cancel|abort|halt|pause|hold on|(that s |thats |that is )?enough',
  'para|pará|parar|párate|pare|basta|alto|detente|cancelar|aborta|pausa|no (sigas|contin[uú]es)',
  '(p[aá]ralo|det[eé]n(lo)?|cancela|canc[eé]lalo)( todo)?',
  // After any other word, as in "ok para todo", it means "for everything".
  '^para todo',
].join('|');
const FILLER = [
  'please|pls|now|it|that|this|here|there|all|everything|working|right now|for now|ok|okay|no|wait|just|thanks|thank you',
  'ya|ahora|eso|aquí|ahí|por ahora|de momento|por favor|vale|gracias',
].join('|');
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
