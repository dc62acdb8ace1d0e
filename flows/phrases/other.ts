/** Stops in other common languages, as they are written, and the words that may stand beside one. */
export const otherLanguages = {
  stop: `arrête, arrêtez, arrêter, annule, annuler, annulez, attends, attendez, suffit, stoppe,
    stopp, anhalten, abbrechen, abbruch, aufhören, hör auf, warte, warten, genug,
    pare, chega, espere, peraí, cancele,
    basta così, fermati, ferma, fermo, annulla, aspetta, smettila, smetti,
    stoppen, annuleer, annuleren, wacht, stoppa, sluta, avbryt, vänta,
    przestań, zatrzymaj, anuluj, czekaj, stój, dur, durdur, iptal, bekle, berhenti, batal, tunggu, dừng, hủy,
    стоп, стой, стойте, остановись, остановить, остановитесь, отмена, отмени, хватит, подожди, прекрати, зупинись, стій,
    停, 停止, 停下, 停下来, 停一下, 暂停, 暫停, 取消, 等等, 等一下, 别做了, 请停止,
    止めて, やめて, 止まれ, 止まって, ストップ, 中止, 中断, キャンセル, 待って, ちょっと待って, 止めてください, やめてください, 停止して,
    멈춰, 멈춰줘, 중지, 중단, 정지, 그만, 그만해, 취소, 잠깐, 잠깐만,
    रुको, रुकिए, रोको, बंद करो, توقف, قف, إلغاء, עצור, หยุด`,
  filler: `s'il te plaît, s'il vous plaît, stp, svp, ça, tout, toi, maintenant, bitte, jetzt, sofort, mal, agora, tudo,
    per favore, subito, tutto, even, proszę, lütfen, lại, пожалуйста, ok, please`,
};
