const en = {
  heading: { objective: 'Objective', tasks: 'Tasks', log: 'Log' },
  suffix: { evidence: 'evidence', blocked: 'blocked', dropped: 'dropped', check: 'check' },
  closer: { user_word: "on the user's word", user_tick: 'ticked by the user' },
  log: {
    doneByUser: (id: string, closer: string, note: string) => `${id} done, ${closer}${note && `: ${note}`}`,
    amend: (id: string, reason: string) => `${id} amended: ${reason}`,
    done: (id: string, command: string) => `${id} done: ${command}`,
    doneWithExit: (id: string, command: string, exit: number) => `${id} done: ${command}, exit ${exit}`,
    block: (id: string, reason: string) => `${id} blocked: ${reason}`,
    reopen: (id: string, reason: string) => `${id} reopened: ${reason}`,
    drop: (id: string, reason: string) => `${id} dropped: ${reason}`,
  },
  problem: {
    too_large: (kib: number) => `it is larger than ${kib} KiB. Split it, or move long notes to another file.`,
    too_many_tasks: (limit: number) => `it has more than ${limit} tasks. Split it into several lists.`,
    too_deep: (line: number, limit: number) =>
      `line ${line} is nested more than ${limit} levels deep. Flatten that list or quote.`,
    too_slow: 'it takes too long to parse. Split it, or move long lists and tables to another file.',
    not_utf8: 'it is not UTF-8 text, or holds NUL bytes. Save it again as plain text in UTF-8.',
    not_a_file: 'it is not a regular file. Rename it, or put a markdown file in its place.',
    bad_link: 'it is a symbolic link that does not end at a .md file. Point it at one, or remove it.',
    outside_link: 'a link that came with the repository leads out of it. Put the list in the repository instead.',
    cannot_read: (cause: string) => `the system could not read it (${cause}). Check the file and its permissions.`,
  },
  warning: {
    unknown_box: (box: string) => `${box} is not a known box, so this line is not a task; use [ ], [x] or [!]`,
    stray_box:
      'markdown does not read this line as a list item, so it is not a task; check its bullet, the space after it and its indentation, or put a blank line above it',
    boxes_in_front_matter:
      'the rule on line 1 makes this front matter, so its boxes are not tasks; remove that rule if they should be',
    unclosed_fence: 'this code fence is never closed, so the boxes inside it are not tasks',
    fence_in_fence:
      'this code fence holds the start of another, so the boxes inside it are not tasks; close it, or give the outer fence more backticks',
    conflict: 'git left a merge conflict here, so the tasks around it cannot be trusted; resolve it',
    bare_blocked: 'without a colon this task is still open; write — blocked: and the reason',
    misplaced_check: 'this check is inside a sentence, so it is only text; put a dash before it',
    unfailing_check: (check: string) => `the check \`${check}\` cannot fail, so it is ignored`,
    unclosed_comment: 'this comment is never closed with -->, so the boxes inside it are not tasks',
    unquoted_check:
      'no command in backticks comes straight after the colon, so this check is only text; write check: `npm test`',
    emphasised_box: 'the box is inside bold or italics, so this line is not a task; start them after the box',
    trivial_check: (check: string) => `the check \`${check}\` does no work, so it is ignored`,
    second_check: (check: string) => `a task has one check, so \`${check}\` is ignored; join the two with &&`,
  },
  refusal: {
    fields: {
      objective: 'The objective',
      task: "A task's text",
      check: 'A check',
      evidence: 'The evidence text',
      reason: 'The reason',
      note: 'The note',
      text: 'The text',
    },
    empty_text: (field: string) => `${field} is empty. Fill it in and call again.`,
    long_text: (field: string, limit: number) =>
      `${field} is longer than ${limit} characters. Shorten it and call again.`,
    trivial_check: (check: string) =>
      `The check \`${check}\` does no work, so it proves nothing. Name a command that fails until the task is done, or leave the check out.`,
    multiline_check: (check: string) =>
      `The check \`${check}\` is not one plain line. Join its commands with &&, or put them in a script.`,
    unfailing_check: (check: string) =>
      `The check \`${check}\` cannot fail, so it proves nothing. Leave out what hides its failure, such as || true.`,
    credential_in_check:
      'A check holds a credential, and task lists get committed. Have the command read it from an environment variable, such as $API_TOKEN.',
    nothing_to_amend: 'That would change nothing. Give a new text, a new check, or both.',
    no_tasks: 'The list of tasks is empty. Give at least one.',
    unknown_task: (id: string) => `No task has the handle "${id}". Use op "read" to see the handles.`,
    unreadable: (problem: string) => `The task list cannot be read: ${problem}`,
    past_limit: (problem: string) => `Nothing was written, because the result could not be read: ${problem}`,
    misread:
      "Nothing was written, because the result would not read back as intended. Use plainer text, or look for unbalanced markup around the task's line.",
  },
};

const es = {
  heading: { objective: 'Objetivo', tasks: 'Tareas', log: 'Registro' },
  suffix: { evidence: 'evidencia', blocked: 'bloqueada', dropped: 'descartada', check: 'comprobación' },
  closer: { user_word: 'según la palabra del usuario', user_tick: 'marcada por el usuario' },
  log: {
    doneByUser: (id: string, closer: string, note: string) => `${id} hecha, ${closer}${note && `: ${note}`}`,
    amend: (id: string, reason: string) => `${id} modificada: ${reason}`,
    done: (id: string, command: string) => `${id} hecha: ${command}`,
    doneWithExit: (id: string, command: string, exit: number) => `${id} hecha: ${command}, código de salida ${exit}`,
    block: (id: string, reason: string) => `${id} bloqueada: ${reason}`,
    reopen: (id: string, reason: string) => `${id} reabierta: ${reason}`,
    drop: (id: string, reason: string) => `${id} descartada: ${reason}`,
  },
  problem: {
    too_large: (kib: number) => `ocupa más de ${kib} KiB. Divídelo o lleva las notas largas a otro archivo.`,
    too_many_tasks: (limit: number) => `tiene más de ${limit} tareas. Divídelo en varias listas.`,
    too_deep: (line: number, limit: number) =>
      `la línea ${line} tiene más de ${limit} niveles de anidamiento. Quita niveles a esa lista o cita.`,
    too_slow: 'se tarda demasiado en analizarlo. Divídelo o lleva las listas y tablas largas a otro archivo.',
    not_utf8: 'no es texto UTF-8 o contiene bytes NUL. Vuelve a guardarlo como texto plano en UTF-8.',
    not_a_file: 'no es un archivo normal. Cámbiale el nombre o pon un archivo markdown en su lugar.',
    bad_link: 'es un enlace simbólico que no lleva a un archivo .md. Haz que apunte a uno o elimínalo.',
    outside_link: 'un enlace que vino con el repositorio lleva fuera de él. Pon la lista dentro del repositorio.',
    cannot_read: (cause: string) => `el sistema no pudo leerlo (${cause}). Revisa el archivo y sus permisos.`,
  },
  warning: {
    unknown_box: (box: string) =>
      `${box} no es una casilla conocida, así que esta línea no es una tarea; usa [ ], [x] o [!]`,
    stray_box:
      'markdown no lee esta línea como un elemento de lista, así que no es una tarea; revisa la viñeta, el espacio que la sigue y la sangría, o deja una línea en blanco encima',
    boxes_in_front_matter:
      'la raya de la línea 1 convierte esto en metadatos, así que sus casillas no son tareas; quítala si deben serlo',
    unclosed_fence: 'este bloque de código no se cierra, así que las casillas que contiene no son tareas',
    fence_in_fence:
      'este bloque de código contiene el inicio de otro, así que sus casillas no son tareas; ciérralo o pon más comillas invertidas en el exterior',
    conflict: 'git dejó aquí un conflicto de fusión, así que las tareas que lo rodean no son fiables; resuélvelo',
    bare_blocked: 'sin los dos puntos esta tarea sigue abierta; escribe — bloqueada: y el motivo',
    misplaced_check: 'esta comprobación está dentro de una frase, así que es solo texto; pon una raya delante',
    unfailing_check: (check: string) => `la comprobación \`${check}\` no puede fallar, así que se ignora`,
    unclosed_comment: 'este comentario no se cierra con -->, así que las casillas que contiene no son tareas',
    unquoted_check:
      'tras los dos puntos no hay un comando entre comillas invertidas, así que esta comprobación es solo texto; escribe comprobación: `npm test`',
    emphasised_box:
      'la casilla está en negrita o cursiva, así que esta línea no es una tarea; aplica el formato solo al texto que la sigue',
    trivial_check: (check: string) => `la comprobación \`${check}\` no hace nada, así que se ignora`,
    second_check: (check: string) =>
      `una tarea tiene una sola comprobación, así que \`${check}\` se ignora; une las dos con &&`,
  },
  refusal: {
    fields: {
      objective: 'El objetivo',
      task: 'El texto de una tarea',
      check: 'El comando de una comprobación',
      evidence: 'El texto de la evidencia',
      reason: 'El motivo',
      note: 'El texto de la nota',
      text: 'El texto',
    },
    empty_text: (field: string) => `${field} está vacío. Escríbelo y repite la llamada.`,
    long_text: (field: string, limit: number) =>
      `${field} supera los ${limit} caracteres. Acórtalo y repite la llamada.`,
    trivial_check: (check: string) =>
      `La comprobación \`${check}\` no hace nada, así que no demuestra nada. Indica un comando que falle mientras la tarea no esté hecha, u omite la comprobación.`,
    multiline_check: (check: string) =>
      `La comprobación \`${check}\` no es una sola línea de texto. Une sus comandos con && o ponlos en un script.`,
    unfailing_check: (check: string) =>
      `La comprobación \`${check}\` no puede fallar, así que no demuestra nada. Quita lo que oculta su fallo, como || true.`,
    credential_in_check:
      'Una comprobación contiene una credencial, y las listas de tareas se suben al repositorio. Haz que el comando la lea de una variable de entorno, como $API_TOKEN.',
    nothing_to_amend: 'Eso no cambiaría nada. Indica un texto nuevo, una comprobación nueva o ambos.',
    no_tasks: 'La lista de tareas está vacía. Indica al menos una.',
    unknown_task: (id: string) => `Ninguna tarea tiene el identificador "${id}". Usa op "read" para verlos.`,
    unreadable: (problem: string) => `No se puede leer la lista de tareas: ${problem}`,
    past_limit: (problem: string) => `No se escribió nada, porque el resultado no se podría leer: ${problem}`,
    misread:
      'No se escribió nada, porque el resultado no se leería como se pretende. Usa un texto más sencillo o busca marcas sin cerrar junto a la línea de la tarea.',
  },
} satisfies typeof en;

export const documentWords = { en, es };
