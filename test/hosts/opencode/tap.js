// Notes what OpenCode hands to a plugin, while payloads are recorded.
import fs from 'node:fs';

const HOOKS = ['chat.message', 'tool.execute.before', 'tool.execute.after', 'experimental.text.complete'];
const EVENTS = /^(session\.(status|idle|error)|message\.(part\.)?updated)$/;

const note = (hook, args) => fs.appendFileSync(process.env.TAP_LOG, `${JSON.stringify({ hook, args })}\n`);

export default {
  id: 'tap',
  server: async () => ({
    ...Object.fromEntries(HOOKS.map((hook) => [hook, (...args) => note(hook, args)])),
    event: (input) => EVENTS.test(input.event.type) && note('event', [input]),
  }),
};
