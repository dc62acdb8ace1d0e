// A bare `odd statusline`. Hosts run it many times a turn, so it is built apart, without the parser or the hooks.
import { printStatusline } from './views/statusline.ts';

void printStatusline();
