const NOTICE = /<task-notification>[\s\S]*?<\/task-notification>/g;

/**
 * A finished background task arrives as a prompt that no field tells from a typed one.
 * Returns what it says of shell jobs, or undefined if the prompt is the user's.
 */
export function jobReports(prompt: string): { job: string; exit: number }[] | undefined {
  const notices = prompt.trimStart().startsWith('<task-notification>') ? prompt.match(NOTICE) : null;
  return notices?.flatMap((notice) => {
    const job = /<task-id>(.+?)<\/task-id>/.exec(notice)?.[1];
    // The summary quotes the command, which may say anything, so only its end counts.
    const exit = /exit code (\d+)\)?$/.exec(/<summary>([\s\S]*)<\/summary>/.exec(notice)?.[1] ?? '')?.[1];
    return job && exit ? [{ job, exit: Number(exit) }] : [];
  });
}
