// Only the script that writes schemas/ imports this file, so no program loads zod for it.
import * as z from 'zod';
import { BRIEF_DOCUMENT } from './board/files/read/shared-brief.ts';
import { CheckReport } from './check-schema.ts';
import type { JsonSchema } from './files/fields.ts';
import { KINDS } from './kinds.ts';
import { Result } from './schema.ts';

/** Draft 7 is the one that every editor understands. */
const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** The published JSON Schemas, by file name. */
export function jsonSchemas(): Record<string, JsonSchema> {
  const documents = Object.values(KINDS).map(({ name, schema }) => [
    `${name}.json`,
    { $schema: DRAFT, title: `Boardwright ${name}`, ...schema },
  ]);
  return {
    ...Object.fromEntries(documents),
    'brief.json': {
      $schema: DRAFT,
      title: 'Boardwright brief',
      description: 'What a set of boards is designed for.',
      ...BRIEF_DOCUMENT.schema,
    },
    'check.json': {
      $schema: DRAFT,
      title: 'Boardwright check',
      description: 'What `check --json` and `submit --json` print. Later versions may add fields.',
      ...z.toJSONSchema(CheckReport, { target: 'draft-7', io: 'input' }),
    },
    'result.json': {
      $schema: DRAFT,
      title: 'Boardwright result',
      description: 'What the analysis of one file gives. Later versions may add fields.',
      // Described as input, an object is open to fields that it does not name.
      ...z.toJSONSchema(Result, { target: 'draft-7', io: 'input' }),
    },
  };
}
