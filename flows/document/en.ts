export const en = {
  heading: { objective: 'Objective', tasks: 'Tasks', log: 'Log' },
  suffix: { evidence: 'evidence', blocked: 'blocked', dropped: 'dropped', check: 'check' },
  log: {
    done: (id: string, command: string) => `${id} done: ${command}`,
    doneWithExit: (id: string, command: string, exit: number) => `${id} done: ${command}, exit ${exit}`,
    block: (id: string, reason: string) => `${id} blocked: ${reason}`,
    reopen: (id: string, reason: string) => `${id} reopened: ${reason}`,
    drop: (id: string, reason: string) => `${id} dropped: ${reason}`,
  },
  problem: {
    too_large: (kib: number) => `it is larger than ${kib} KiB. Split it, or move long notes to another file.`,
    too_many_tasks: (limit: number) => `it has more than ${limit} tasks. Split it into several documents.`,
    too_deep: (line: number, limit: number) =>
      `line ${line} is nested more than ${limit} levels deep. Flatten that list or quote.`,
    too_slow: 'it takes too long to parse. Split it, or move long lists and tables to another file.',
    not_utf8: 'it is not UTF-8 text, or holds NUL bytes. Save it again as plain text in UTF-8.',
    not_a_file: 'it is not a regular file. Rename it, or put a markdown file in its place.',
    bad_link: 'it is a symbolic link that does not end at a .md file. Point it at one, or remove it.',
    cannot_read: (cause: string) => `the system could not read it (${cause}). Check the file and its permissions.`,
  },
  warning: {
    unknown_box: (box: string) => `${box} is not a known box, so this line is not a task; use [ ], [x] or [!]`,
    stray_box:
      'markdown does not read this line as a list item, so it is not a task; check its bullet, the space after it and its indentation, or put a blank line above it',
    boxes_in_front_matter:
      'the rule on line 1 makes this front matter, so its boxes are not tasks; remove that rule if they should be',
    unclosed_fence: 'this code fence is never closed, so the boxes inside it are not tasks',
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
      text: 'The text',
    },
    empty_text: (field: string) => `${field} is empty. Fill it in and call again.`,
    long_text: (field: string, limit: number) =>
      `${field} is longer than ${limit} characters. Shorten it and call again.`,
    trivial_check: (check: string) =>
      `The check \`${check}\` does no work, so it proves nothing. Name a command that fails until the task is done, or leave the check out.`,
    multiline_check: (check: string) =>
      `The check \`${check}\` is not one plain line. Join its commands with &&, or put them in a script.`,
    no_tasks: 'The list of tasks is empty. Give at least one.',
    unknown_task: (id: string) => `No task has the handle "${id}". Use op "read" to see the handles.`,
    unreadable: (problem: string) => `The document cannot be read: ${problem}`,
    past_limit: (problem: string) => `Nothing was written, because the result could not be read: ${problem}`,
    misread:
      "Nothing was written, because the result would not read back as intended. Use plainer text, or look for unbalanced markup around the task's line.",
  },
};
