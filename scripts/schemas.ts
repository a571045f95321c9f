// `npm run schemas` writes schemas/ afresh from the definitions in the engine.
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../packages/engine/src/json-schemas.ts';

const folder = new URL('../schemas/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(new URL(name, folder), `${JSON.stringify(schema, null, 2)}\n`);
}
