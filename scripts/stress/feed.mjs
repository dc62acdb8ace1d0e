import { isError, newScene } from './scene.mjs';

const INPUTS_A_SESSION = 100;

/**
 * Gives generated inputs to `use`, which returns odd's replies. Each must get its answer, and none may make odd itself
 * fail. `blamed` matches the notice of a fault that is the input's own.
 */
export async function feed({ trials, draw, count, promise }, { arbitrary, blamed }, use) {
  for (let fed = 0; fed < trials; fed += INPUTS_A_SESSION) {
    const scene = newScene();
    await scene.agent.prompt();
    await scene.agent.run('make');
    for (const input of draw(arbitrary, INPUTS_A_SESSION)) {
      const replies = await use(scene, input);
      const ours = replies.find(
        (reply) => reply.outcome === 'error' && !(isError(reply) && blamed?.test(reply.notice)),
      );
      promise('odd itself does not fail', !ours, [ours?.notice, input]);
      promise('no record is damaged', !replies.some(({ notice }) => /damaged|dañad/.test(notice)), input);
      count('answered');
      if (blamed) count('of them with an error that names what is wrong', replies.some(isError));
    }
    scene.remove();
  }
}
