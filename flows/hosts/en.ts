export const en = {
  fault: (cause: string) =>
    `odd could not handle this event and is not holding the turn: ${cause}. Run \`odd doctor\`.`,
  badFields: (fields: string[]) =>
    `odd did not understand this event (missing or wrong: ${fields.join(', ')}) and is not holding the turn. Run \`odd doctor\`.`,
  unknownHost: (name: string) => `odd has no hook for "${name}". Run \`odd init\` again.`,
  missing: (host: string) =>
    `odd is no longer where it was installed, so it is off. Install it and run: odd init ${host} --global`,
  incomplete: (command: string) => ({
    problem: 'some of our hooks or commands, or our server, are not registered',
    cure: `Run \`${command}\`.`,
  }),
  unknownCaller:
    'odd cannot tell which session made this call, because its hooks did not run. Nothing was changed. Tell the user to run `odd doctor`.',

  installed: {
    project: (host: string) => `${host}: odd is set up for this project.`,
    global: (host: string) => `${host}: odd is set up for all your projects.`,
  },
  alreadyInstalled: (host: string) => `${host}: odd was already set up; nothing changed.`,
  removed: (host: string) => `${host}: odd is removed.`,
  nothingToRemove: (host: string) => `${host}: nothing to remove.`,
  failed: (host: string, cause: string) => `${host}: ${cause}`,
  verbs: { created: 'created', changed: 'changed', deleted: 'deleted' },
  noneInstalled: (names: string[]) =>
    `found no coding agent on your PATH. Install one, or name it: odd init ${names.join('|')}`,
  notOnPath: (program: string) => `\`${program}\` is not on your PATH. The setup will apply once it is installed.`,
  tracked: (file: string) => `Git tracks ${file}, and it now names paths on this machine. Do not commit that change.`,
  shared: (file: string) =>
    `Git tracks ${file}, and it now names paths on this machine. If you commit that, teammates who have odd on their PATH get it too.`,
  stillSetUp: {
    project: (host: string) => `It is still set up for this project: odd init ${host} --remove`,
    global: (host: string) => `It is still set up for all your projects: odd init ${host} --global --remove`,
  },
  otherLists: (tools: string[], line: string) =>
    `Found task lists from ${tools.join(', ')}. For odd to follow them, add this to loomcoding.toml:\n\n  [flows.odd]\n  ${line}`,
  unusable: {
    syntax: (file: string, line: number) =>
      `${file} does not parse (line ${line}), so nothing was changed. Mend it and try again.`,
    encoding: (file: string) => `${file} is not UTF-8, so nothing was changed. Save it as UTF-8 and try again.`,
    shape: (file: string, key: string) =>
      `"${key}" in ${file} holds the wrong kind of value, so nothing was changed. Mend it and try again.`,
    inline: (file: string, key: string) =>
      `"${key}" in ${file} is written on one line, which odd cannot add to, so nothing was changed. Write each entry as [${key}.NAME] and try again.`,
    system: (file: string, cause: string) =>
      `${file} cannot be read or written (${cause}), so nothing was changed. Check it, its folder and their permissions.`,
    keyTaken: (file: string, key: string) =>
      `"${key}" in ${file} is not odd's, so nothing was changed. Rename or remove it and try again.`,
    fileTaken: (file: string) => `${file} is not odd's, so nothing was changed. Rename or remove it and try again.`,
  },
};
