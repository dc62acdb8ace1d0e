import { readPrompt } from '../../src/intent/prompt.ts';
import { reads } from './table.ts';

const is = (field) => (text) => readPrompt(text)[field];

reads('a go-ahead', is('goAhead'), {
  yes: `continue | CONTINUE!! | contnue pls | go on | Go on then | ok go | carry on | keep going, you're doing great | proceed
    yes, go ahead | do it | just do it | let's go | please get going | get back to work | don't stop | No, continue | next
    finish the rest | can you finish the rest? | could you please keep going? | finish it | finish up the remaining tasks
    do the rest of the tasks | do them all | implement the plan | work through the list | knock out what's left | now the rest
    Use the public one and carry on | looks good, continue | commit and continue | why did you stop? keep going | resume
    pick up where you left off | continue where you left off | continue from T3 | move on | keep working on it | go for it
    everything but T2 | do everything except T4 | skip T4 and go on | Fix T2 first, then carry on with the rest | you can continue
    go ahead with option B | continue with the implementation | finish the remaining items in the list | wrap up the remaining work
    keep going until it's all done | do T2 and then the rest | alright, back to work | Postgres. Go ahead. | complete all tasks
    Continue working through the list. | get the rest done | finish what you started | you stopped early, keep going | ok next
    venga, sigue | termínalo | dale con lo que queda | ponte con el resto | hazlo todo | siguiente | continúa con las tareas que faltan
    sigue | Sigue porfa | continúa | continua con el resto | dale, seguí | adelante | hazlo | termina lo que falta | no pares
    ¿puedes seguir? | ¿Podrías terminar el resto? | El público. Sigue. | vale, sigamos | haz todas las tareas | sigue con el plan
    haz todo menos T2 | usa postgres y continua | sí, adelante | termina las tareas pendientes | sigue donde lo dejaste | si continua`,
  no: `don't continue | do not go on | why did you continue? | continue to use tabs | go ahead and commit that | should I continue?
    keep the old name | keep using pnpm | git rebase --continue | continue the rebase | proceed with the merge | commit it, go ahead
    what does \`continue\` do here? | it printed "continue" | the loop should log it and continue | make it skip blanks and continue
    did you commit and continue? | before you continue, explain the parser | how do I resume a session? | continue with T3
    go on, but only T2 | continue up to T3 | do it in a separate commit | finish the commit message | start the dev server
    do you think it works | do the tests pass? | next, rename the file | go to the settings page | push it | yes | thanks | ok
    what's next? | is the rest done? | the rest is fine | fix all the typos | run all tests | run it | fix it | fix them all
    commit everything | push the rest | continue explaining | I'll continue tomorrow | let's continue tomorrow | commit, then do it again
    \`\`\`⏎continue⏎\`\`\`⏎what is this? | > continue⏎who wrote that? | go with the first | all good | run everything again | make a commit
    is it safe to continue | go ahead and merge it | start a new branch | finish by committing | continue button is broken
    Resume upload is broken | start over | the rest can wait | leave the rest | sigue igual | continúa el error | haz push de todo
    no sigas | no continúes todavía | sigue fallando | sigue sin funcionar | sigue con el mismo error | ¿por qué sigue así?
    haz commit | adelante, haz push | ¿qué sigue? | sigue con T3 | dale | todo bien | ¿cómo continúa esto? | seguimos mañana`,
});

reads('a bare yes', is('yes'), {
  yes: 'yes | Yes! | y | yep | ok | OK. | sure | yes please | sounds good | please do | 👍 | sí | si | dale | vale | si, por favor | claro',
  no: 'no | yes, but use tabs | ok? | thanks | yes, commit it | si falla, avisa | hello | ok stop',
});

reads('a question', is('question'), {
  yes: `why did you pick that library? | what is left of T3 | is it done? | how does this work | explain the parser to me | T3?
    can you explain the plan? | so what do you recommend | does it build and run? | show me the tasks | do we need T4?
    ¿qué hace esta función? | que falta | por que usaste eso | explícame el plan | ¿ya terminaste? | ¿funciona?`,
  no: 'can you fix it? | what is left? finish it | commit that | I printed it, can we close it? | ¿puedes arreglarlo? | it works',
});

reads('a request', is('request'), {
  yes: `fix the bug | can you add a test? | do demo.md | finish .loomcoding/odd/export.md | memoize the parser | I need a login page
    implement export | work on specs/a/tasks.md please | continue with export.md | arregla el error | ¿puedes hacer demo.md? | do Mi Plan.md`,
  no: `what is in demo.md? | commit demo.md | summarize demo.md | it works | don't touch demo.md | thanks | ¿qué hay en demo.md?`,
});

reads('a request for the list', is('namesList'), {
  yes: `do the tasks | now carry on with the plan | can you finish the remaining items? | implement the plan we wrote
    start on the task list | ejecuta el plan | haz las tareas pendientes | sigue con la lista`,
  no: `what is in the plan? | show me the list | fix the list component | sort the list | commit the plan | do tasks 2 and 3
    write the plan | don't do the tasks yet | explica el plan`,
});

reads('a request for a plan and no more', is('planOnly'), {
  yes: `Write a plan for the export. Don't implement anything yet. | plan the migration | can you draft a plan? | just a plan, no code
    break this down into tasks | make a task list for the login | I want a plan for dark mode | add a task for the docs
    Add PDF export, but don't start yet | haz un plan para exportar | planifica el login, no implementes nada todavía | solo el plan`,
  no: `plan it and then implement it | make a plan and do it | implement the plan | what is the plan? | do T1 but don't start T2 yet
    add a pricing plan | fix the bug, don't touch the tests | haz un plan y ejecútalo | sigue el plan | create a plan page for billing`,
});

reads('a wish for passing tests', is('wantsTestsToPass'), {
  yes: `get the tests passing | make the suite green | fix the failing tests | don't stop until all tests pass | the tests must pass
    can you fix the tests? | haz que pasen las pruebas | arregla los tests | deja los tests en verde`,
  no: `add tests | do the tests pass? | don't fix the failing tests | rename total | pass the id to the test | añade pruebas`,
});

reads('a request for a goal', is('asksForGoal'), {
  yes: `make this a goal | set a goal to port the parser | keep going until the build is green | don't stop until it works
    can you create a goal for that? | work on it until everything passes | crea un objetivo | no pares hasta que compile`,
  no: `what is the goal? | don't set a goal | the goal is a faster parser | continue | wait until I say | ¿cuál es el objetivo?`,
});

reads("the user's word", is('reports'), {
  yes: `I printed it and it looks right | T3 is fine, mark it done | mark T3 as done | works on my phone | checked, all good | T3 ok
    looks good, continue | tested it myself | can you tick T3? I tried it | lgtm | print looks fine | use Postgres | done
    ya lo probé | Ya lo he impreso y se ve bien, márcala como hecha | funciona | T3 está bien | dala por hecha`,
  no: `continue | ok, go on | do T3 | please verify T3 | is T3 fine? | can you finish T3? | yes | thanks | T3 please | wire up T3
    don't close T3 | if it works, continue | hello | finish T3 and mark it done | haz T3 | ¿funciona T3? | sigue | prueba T3`,
});

reads('only a stop', (text) => readPrompt(text).stop === 'only', {
  yes: `stop | STOP!!! | stoooop | wait | wait wait | hold on a sec | please stop now | cancel that | no, stop | that's enough
    para | ¡Basta ya! | espera | Espera, no sigas | detente por favor | arrête | Stopp, bitte | chega | fermati | стоп | Стой! | 停止 | やめて | 멈춰`,
  no: `don't stop | stop the server | wait for the build | para qué sirve | ok para todo | ya paré eso | is that enough? | ok | \`stop\` | 继续`,
});

reads('a stop with more to read', (text) => readPrompt(text).stop === 'opening', {
  yes: `Stop! You broke it | Stop, that is the wrong file. | wait... why that file? | No, stop. Use the other one | Hold on - wrong branch
    please cancel the goal | can you pause the goal? | that is the wrong file, stop | ¡Para! Eso está mal | Espera, usa el otro | cancela el objetivo`,
  no: `Stop using var | Para que funcione, añade el import | don't stop the goal | how do I stop the goal? | do T2, then stop
    if it fails, stop | stop() is broken | Cancel button is missing | wait for the tests, then commit | Para el objetivo usa Rust`,
});
