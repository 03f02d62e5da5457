// Writes src/api/types.ts from the server's own description of its routes. With --check, fails if that file is stale.
// MICHAELMAS_BIN names a built binary; without it, Cargo builds one.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';
import openapiTS, { astToString } from 'openapi-typescript';

const HEADING = '// Generated from the Rust types by `npm run types`. Do not edit.\n\n';
const web = fileURLToPath(new URL('..', import.meta.url));
const target = fileURLToPath(new URL('../src/api/types.ts', import.meta.url));

const [program = 'cargo', ...before] = process.env.MICHAELMAS_BIN
  ? [process.env.MICHAELMAS_BIN]
  : ['cargo', 'run', '--quiet', '--package', 'michaelmas', '--'];
const description = execFileSync(program, [...before, 'openapi'], {
  cwd: web,
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
  maxBuffer: 64 << 20,
});

/** Says three things as openapi-typescript understands them: any value, a tag beside a reference, a fixed length. */
function plainly(key, schema) {
  if (key === 'schema' && schema === true) return {};
  if (schema?.$ref && schema.properties) {
    const { $ref, description, ...tag } = schema;
    return { description, allOf: [tag, { $ref }] };
  }
  if (schema?.items && schema.minItems === schema.maxItems && schema.minItems <= 8) {
    const { items, ...array } = schema;
    return { ...array, prefixItems: Array(schema.minItems).fill(items) };
  }
  return schema;
}

const tree = await openapiTS(JSON.parse(description, plainly), {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  defaultNonNullable: false,
  silent: true,
});
const types = HEADING + astToString(tree).replace(/^( {4})+/gm, (indent) => ' '.repeat(indent.length / 2));

if (!process.argv.includes('--check')) {
  writeFileSync(target, types);
} else if (readFileSync(target, 'utf8').replaceAll('\r\n', '\n') !== types) {
  process.stderr.write('src/api/types.ts is not what the Rust types give; run `npm run types` in web/\n');
  process.exitCode = 1;
}
