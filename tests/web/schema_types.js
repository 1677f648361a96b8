// Turns proto/schema.json into the page's types, client/web/link/schema.js. Without --write, it only checks that file.

import { readFileSync, writeFileSync } from 'node:fs';

const SOURCE = new URL('../../proto/schema.json', import.meta.url);
const TARGET = new URL('../../client/web/link/schema.js', import.meta.url);
const HEAD = '// Made from proto/schema.json by `npm run types` in tests/web/. No browser loads it.';
const PLAIN_TYPES = { string: 'string', integer: 'number', number: 'number', boolean: 'boolean', object: 'object' };
/** For a field that one part of a schema requires, and another describes. */
const PRESENT = '{} | null';

const { definitions } = JSON.parse(readFileSync(SOURCE, 'utf8'));

const typeName = (definition) => definition.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const literal = (value) => (typeof value === 'string' ? `'${value}'` : String(value));
const grouped = (type) => (/[|&]/.test(type) ? `(${type})` : type);
const kindsOf = (schema) => [schema.type ?? []].flat();
const definitionOf = ({ $ref }) => $ref.split('/').at(-1);
const indented = (text) => text.replace(/^/gm, '  ');

function objectType({ properties = {}, required = [], additionalProperties: others }) {
  if (typeof others === 'object') return `Record<string, ${typeOf(others)}>`;
  const fields = [...new Set([...Object.keys(properties), ...required])].map(
    (name) => `${name}${required.includes(name) ? '' : '?'}: ${properties[name] ? typeOf(properties[name]) : PRESENT},`,
  );
  return `{\n${indented(fields.join('\n'))}\n}`;
}

/** What the schema says by itself, apart from its allOf and anyOf. */
function ownType(schema) {
  const kinds = kindsOf(schema).filter((kind) => kind !== 'null');
  if (schema.type === 'null') return 'null';
  if (schema.$ref) return typeName(definitionOf(schema));
  if ('const' in schema) return literal(schema.const);
  if (schema.enum) return schema.enum.map(literal).join(' | ');
  if (kinds.includes('array')) return `${grouped(typeOf(schema.items))}[]`;
  if (schema.properties || schema.required || schema.additionalProperties) return objectType(schema);
  return kinds.map((kind) => PLAIN_TYPES[kind]).join(' | ');
}

/** A definition's name stands for this, so that `Turn` is a turn, and a field that may lack one says `Turn | null`. */
function typeWithoutNull(schema) {
  const alternatives = schema.anyOf?.map(typeOf).join('\n| ');
  const parts = [...(schema.allOf ?? []).map(typeOf), ownType(schema), alternatives].filter(Boolean);
  if (parts.length === 0) throw new Error(`No type is known for ${JSON.stringify(schema)}`);
  return parts.length === 1 ? parts[0] : parts.map(grouped).join(' & ');
}

function typeOf(schema) {
  const isNullable = kindsOf(schema.$ref ? definitions[definitionOf(schema)] : schema).includes('null');
  return typeWithoutNull(schema) + (isNullable && schema.type !== 'null' ? ' | null' : '');
}

function typedef([definition, schema]) {
  const tag = `@typedef {${typeWithoutNull(schema)}} ${typeName(definition)}`;
  return tag.includes('\n') ? `/**\n${tag.replace(/^/gm, ' * ')}\n */` : `/** ${tag} */`;
}

const types = `${[HEAD, ...Object.entries(definitions).map(typedef), 'export {};'].join('\n\n')}\n`;
if (process.argv.includes('--write')) {
  writeFileSync(TARGET, types);
} else if (readFileSync(TARGET, 'utf8') !== types) {
  console.error('client/web/link/schema.js differs from proto/schema.json. Run `npm run types` in tests/web/.');
  process.exitCode = 1;
}
