import * as z from 'zod';
import { Envelope } from '../core/schema.ts';
import { BoardAnalysis } from './analysis/schema.ts';

export const BoardResult = Envelope.extend({
  kind: z.literal('board'),
  status: z.literal('ok'),
  ...BoardAnalysis.shape,
});
export type BoardResult = z.infer<typeof BoardResult>;
