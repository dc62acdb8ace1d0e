/** The name under which every host knows our MCP server. */
export const SERVER = 'odd';

/** Left out of the server's list of tools, so that the model is never offered it. */
export const HOOK_TOOL = 'hook';
