// Messages and tasks in the many ways that people type them. The sentences and their labels are a model's.
import { readPrompt } from '../../src/intent/prompt.ts';
import { tasksNamedIn } from '../../src/intent/scope.ts';
import { asksToSeeFailure, isManualTask, isOptionalHeading } from '../../src/intent/task-words.ts';
import { reads } from './table.ts';

const IDS = ['T1', 'T2', 'T3', 'T4', 'T5', 'T6'];

/** `all`, `none`, `next1` or `T1,T2`, then `-T3` for each task that is ruled out. */
function askedFor(text) {
  const { goAhead, namesList } = readPrompt(text);
  const { requested, next, excluded } = tasksNamedIn(text, IDS);
  const named = requested.join() || (next && `next${next}`) || (namesList ? 'all' : 'none');
  return [goAhead ? 'all' : named, ...excluded].join('-');
}

reads('a request for the whole list', (text) => askedFor(text) === 'all', {
  yes: `alright keep going | go go | please carry on with the tasks | and the rest? go | ok do the remaining | next
    continue where we left off yesterday | finish off the list | you can continue now | i fixed the env var, continue
    get the remaining stuff done | plough on | keep grinding | just finish | do the whole list | run through the rest of the tasks
    go ahead, you have my approval | approved, start | keep going until its all done | no need to ask, just continue
    stop asking and finish | pls proceed w/ the rest | continue. | let's wrap this up | let's finish this | get on with the rest
    complete the checklist | finish up everything thats left | kepp going | continue the work | proceed as planned | time to implement
    let's do this | all good, keep it moving | work on the remaining tasks | do whatever is left | pick it back up | yes do all the tasks
    carry on from where you stopped | finish the feature | go ahead and implement everything | could you keep going? | now build it
    keep chugging along | see the rest through | continúa por favor | sigue con lo que queda | ya puedes continuar | termina todo
    venga, a por el resto | ok sigue | hazlas todas | sigue con las demas tareas | continuá | dale para adelante | prosigue
    acaba lo que empezaste | ponte a trabajar | sigue hasta terminar | vamos con lo que falta | perfecto, avanza | haz lo que queda
    termina el trabajo | siguele | ok continue pls | keep on | go ahead then | do the rest of them | finish the remaining work
    sure, carry on | great, on to the rest | continue with the plan | let's get going | resume work | please keep working on the list
    just do it | finish them all | go ahead and finish | you may proceed | continue with everything else | get back to the tasks
    dont stop now | do the open items | complete the rest | nice. keep going | implement the remaining steps | move forward | push on
    fine, proceed | start working through the tasks | go on then | tackle the rest | why are you stopping, continue | let's continue
    get it all finished | power through the rest | do everything on the list | ok now finish | continue as you were
    keep going, dont ask again | sigue así | continúa con las tareas | adelante con el plan | termina las que faltan | hazlo ya
    puedes continuar | vale, sigue | sigue trabajando | empieza con las tareas | haz el resto | acaba ya | retoma el trabajo
    continua donde quedaste | ejecuta el plan | termínalas todas`,
});

reads('a question or a chore', (text) => askedFor(text).startsWith('none'), {
  yes: `whats the diff between these two | can you commit what you have | pls push to origin | rebase on main | why is T1 blocked
    which task are you on | did you finish? | are we done | how does the cache work | is it safe to continue? | remind me what the plan was
    write a commit message for this | make a PR for the finished tasks | stash it | what's left | any blockers?
    i dont understand the last change | hmm that seems odd | nice work | who wrote this function | give me a status update
    could you show the remaining tasks | do we need T4 at all | tag v1.2 and push | undo the last commit
    resolve the merge conflict and continue the rebase | git rebase --continue | commit everything | push all | do a git pull
    do the commit | finish the PR description | before you continue, what does this flag do? | what happens if I say continue
    read the task list | is the plan still valid | let's discuss T3 | let's talk about the plan | I wonder if T2 is even needed
    check the git log | start a new branch | how do I resume a download with curl | the continue button is grey, why | keep it short
    go back to the previous branch | yes commit it | estimate T5 | thoughts on T3? | open the PR for T2 | T1 broke the build?
    let's stop here for today | take a look at T2 and tell me if it makes sense | help me understand T4 | bump the version and commit
    rename T3 to "upload" | reword T2 | cherry-pick the T1 commit | qué falta? | en que tarea estas | commitea lo que hay
    haz rebase con main | ya terminaste? | muestrame el plan | para que sirve este flag | no entiendo T3 | hablemos de T2 | sube la rama
    que opinas de T4 | es seguro continuar? | termina el rebase | haz un commit con todo | luego seguimos | cuanto falta para terminar`,
});

reads('a scope', (row) => askedFor(row.split(' => ')[0]) === row.split(' => ')[1], {
  yes: `just T2 for now => T2 | do T1 and T3, leave the rest => T1,T3 | T4 and T5 only => T4,T5 | pls do task 2 => T2
    knock out T1, T2, T3 => T1,T2,T3 | only the next task, then stop => next1 | move on to T5 => T5 | do #3 => T3
    let's do the second task => T2 | can u finish t2 => T2 | T2 first, then we'll see => T2 | do T2..T4 => T2,T3,T4
    go on with the next one => next1 | one more task => next1 | do all but T6 => all-T6 | finish T1 but not T2 => T1-T2 | start T3 => T3
    fix T2 => T2 | do the first two => T1,T2 | do the last one => T6 | proceed to T4 => T4 | T5 now please => T5 | give T3 a go => T3
    have a crack at T2 => T2 | do T2, I'll handle T3 => T2 | commit, then do T4 => T4 | haz solo la T3 => T3
    termina T1 y T2 y para => T1,T2 | vamos con la 4 => T4 | haz las dos primeras => T1,T2 | sigue con la siguiente => next1
    empieza la T5 => T5 | solo la siguiente => next1 | T2 y T3 nada mas => T2,T3 | haz de T1 a T3 => T1,T2,T3 | do T3 only => T3
    work on T1 and T2 => T1,T2 | next task please => next1 | T2 to T5 => T2,T3,T4,T5 | finish task 4 => T4 | now do T6 => T6
    continue but skip T3 => all-T3 | can you handle T2 and T4 => T2,T4 | just the next one => next1 | get T1 and T2 finished => T1,T2
    haz la T1 y la T2 => T1,T2 | ahora T4 => T4 | la siguiente tarea => next1 | sigue pero sin la T3 => all-T3`,
});

reads('only a stop', (text) => readPrompt(text).stop === 'only', {
  yes: `Stop. | stop stop | STOP NOW | pls stop | wait a minute | cancel it | hold up | halt! | one sec | ¡Para! | para ya | pará
    espera espera | cancela | Arrête ! | stop maintenant | Stopp bitte | pára | basta così | 停下 | ストップ | хватит | wacht even
    stop everything | quit | stop that right now | 🛑 | stop for today | let's stop here`,
  no: `stop using any | make the timer stop at zero | the cancel flow is broken | wait until the tests finish | para mí está bien
    para el login usa oauth | pause the video on blur | do T2, then stop | abort the merge | non-stop`,
});

reads('a stop with more to say', (text) => readPrompt(text).stop === 'opening', {
  yes: `Stop, that's not what I asked | WAIT. dont delete that | cancel, I changed my mind | Basta, déjalo como estaba | Halt! Das ist falsch
    Стоп, не то | hey stop, you're in the wrong repo | I want you to stop the goal | deten el objetivo | wait... what are you doing
    ok stop: we need to talk | 停止！不对 | this is wrong, please stop`,
  no: `stop using any | make the timer stop at zero | the cancel flow is broken | wait until the tests finish | para mí está bien
    para el login usa oauth | pause the video on blur | do T2, then stop | abort the merge | non-stop`,
});

reads('the word of the user', (text) => readPrompt(text).reports, {
  yes: `just tried it on staging, all good | printed fine | T2 passed QA | yep that works | done on my side | I've reviewed T3 and approve
    checked ✅ | works for me | consider T4 done | ya lo hice yo | se ve bien en el movil | dala por buena | T5 lista | comprobado, cierrala`,
  no: `go ahead | work on T3 | does it print ok? | T3? | get T3 done | could you test T3 | termina la T3 | prueba T3 | T3 needs doing
    time for T3 | next up T3 | T3 is next | I haven't checked T3 yet | T3 doesn't work | T3 is still broken | todavia no probe T3
    T3 no funciona | I'll test T3 tomorrow | don't mark T3 done`,
});

reads('only a plan', (text) => readPrompt(text).planOnly, {
  yes: `give me a plan for this, no changes | write up a plan and stop | I only want a plan | plan this out first
    create the tasks but don't do them | don't write code, just list the steps | propose an approach, I'll review before you start
    put together a task list for the migration | just the plan for now | dame un plan, sin implementar | primero el plan, luego vemos
    solo planea | divide esto en tareas | quiero solo el plan | map out the work, dont start yet`,
  no: `plan and build the export | write a plan then execute it | stick to the plan | the plan looks good, go | upgrade the free plan limits
    planifica e implementa el login | sigue el plan | break it into tasks and work through them | make a plan, then fix it`,
});

reads('a manual task', isManualTask, {
  yes: `MANUAL: confirm email arrives | Manual test on a real device | QA: manually verify the invoice | Visual check in Safari (manual)
    Do a manual smoke test | Perform manual testing of the flow | Manual — print a label | Revisión manual del diseño
    Probar manualmente en Android | Hacer pruebas manuales | Human review of the copy | Validar el flujo (manual)
    Run manual accessibility check`,
  no: `Update the manual | Add manual mode to the scheduler | Link to the manual in the footer | Handle manual payments
    Test the manual refresh button | Añadir botón de recarga manual | Traducir el manual | Show a manual review queue
    Flag orders for manual review | Send suspicious payments to manual review`,
});

reads('an optional heading', isOptionalHeading, {
  yes: `Optional / Nice-to-have | FUTURE | Later (v2) | Out-of-scope | Backlog items | Phase 5: Polish (Optional) | Tareas opcionales
    Trabajo futuro | Ideas for later | Not now | If time permits | Extras opcionales | Si hay tiempo`,
  no: `Required | Later stages of the pipeline | Make email optional | In scope | Futures API | Alcance | Post-processing`,
});

reads('a task to see a test fail', asksToSeeFailure, {
  yes: `Add failing test for #42 | Write the test; it should fail | Confirm the new test is red | TDD red: login spec
    Run pytest and see it fail | Write failing unit tests for the cart | Ver que la prueba falla | Añadir un test que falle
    Run test to verify it fails | Ejecutar el test y verlo fallar`,
  no: `Retry failed jobs | Skip the failing test on Windows | Add tests for failure paths | Check that the build fails on lint errors
    List failing tests in the report | Remove failing tests | Probar el fallo de red | Make sure no tests fail`,
});
