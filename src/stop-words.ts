// Without accents or apostrophes, as `isStopWord` leaves a message.
const STOP = [
  'stop|cancel|abort|halt|pause|hold on|(that s |thats |that is )?enough|(don t|dont|do not) (continue|go on)',
  'para(r|te|lo)?|pare|basta|alto|deten(te|lo)?|cancela(r|lo)?|aborta|pausa|no (sigas|continues)',
].join('|');
const FILLER = [
  'please|pls|now|it|that|this|here|there|all|everything|working|right now|for now|ok|okay|no|wait|just|thanks|thank you',
  'ya|ahora|eso|aqui|ahi|todo|por ahora|de momento|por favor|vale|gracias',
].join('|');
const ONLY_STOPS = new RegExp(`^((${FILLER}) )*(${STOP})( (${STOP}|${FILLER}))*$`);
const LONGEST = 60;

/** Whether a message says only "stop", in English or Spanish. */
export function isStopWord(message: string): boolean {
  if (message.length > LONGEST) return false;
  const words = message
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return ONLY_STOPS.test(words?.join(' ') ?? '');
}

export function withoutEndPunctuation(text: string): string {
  return text.replace(/(?<![\s\p{P}])[\s\p{P}]+$/u, '').trim();
}
