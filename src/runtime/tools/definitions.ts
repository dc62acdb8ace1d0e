// The agent's tools, as hosts advertise them. The schemas guide a model; the runtime checks what it really sent.
import * as z from 'zod/mini';

const described = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  schema.check(z.describe(description));
const text = (description: string) => z.optional(described(z.string(), description));

const citation = z.object({
  text: described(z.string(), 'What the run showed'),
  command: text('The shell command, exactly as you ran it'),
  call_id: text('Or the call\'s number, such as "c3"'),
});

export const TOOLS: { name: string; description: string; input: z.ZodMiniObject }[] = [
  {
    name: 'odd_track',
    description:
      'Keeps the task list of a feature. A task is closed only on a shell command of this session that passed after your last edit. Block a task that needs the user.',
    input: z.object({
      op: z.enum(['create', 'add', 'done', 'amend', 'block', 'reopen', 'drop', 'log', 'read']),
      feature: text("The feature's name (a new one: a-z, 0-9, _ and -). Without it, read lists the features"),
      objective: text('For create'),
      tasks: z.optional(
        described(
          z.array(z.union([z.string(), z.object({ text: z.string(), check: text('The one command that proves it') })])),
          'For create and add',
        ),
      ),
      id: z.optional(
        described(
          z.union([z.string(), z.array(z.string())]),
          "The task's handle, such as T1. For done (which also takes several), amend, block, reopen and drop",
        ),
      ),
      evidence: z.optional(
        z.extend(citation, {
          by: z.optional(described(z.enum(['user']), 'In place of a command: the user has just said that it is done')),
        }),
      ),
      reason: text('For amend, block, reopen and drop'),
      text: text("For log. For amend: the task's new words"),
      check: text("For amend: the task's new check"),
    }),
  },
  {
    name: 'create_goal',
    description:
      'Starts a goal that keeps this session working until it is proven. Only when the user asks for a goal.',
    input: z.object({ objective: described(z.string(), 'What must be true when the work is done') }),
  },
  {
    name: 'get_goal',
    description: "Shows this session's goal, its state and its usage.",
    input: z.object({}),
  },
  {
    name: 'update_goal',
    description: 'Claims that the active goal is complete, with evidence, or declares that it is blocked on the user.',
    input: z.object({
      status: z.enum(['complete', 'blocked']),
      summary: text('For complete: what was done'),
      evidence: z.optional(described(z.array(citation), 'For complete: shell commands of this session that passed')),
      reason: text('For blocked: what you need from the user'),
    }),
  },
];
