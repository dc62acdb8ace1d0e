import * as z from 'zod/mini';
import { citation } from '../records.ts';

/** Whatever is not a citation counts as an empty one, which the rules refuse as `no_evidence`. */
export const citationInput = z.catch(citation, {});
