import {
  API_BASES,
  ApiErrorBody,
  IDEMPOTENCY_HEADER,
  successStatusOf,
  type Endpoint,
} from '@tajir/contracts';
import { toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';

function jsonSchemaOf(schema: v.GenericSchema) {
  // Tidying steps such as `trim` have no JSON Schema, and are left out.
  const { $schema, ...rest } = toJsonSchema(schema, {
    target: 'draft-2020-12',
    typeMode: 'input',
    errorMode: 'ignore',
  });
  return rest;
}

const asJson = (schema: unknown) => ({ 'application/json': { schema } });

function parametersOf(place: 'path' | 'query', schema?: v.GenericSchema) {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema) : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    ...(name === 'filters' ? { content: asJson(property) } : { schema: property }),
  }));
}

function headersOf({ idempotency }: Endpoint) {
  if (!idempotency) return [];
  const required = idempotency === 'required';
  return [{ name: IDEMPOTENCY_HEADER, in: 'header', required, schema: { type: 'string' } }];
}

function requestBodyOf({ body, isUpload }: Endpoint) {
  if (!body) return undefined;
  const schema = jsonSchemaOf(body);
  if (!isUpload) return { required: true, content: asJson(schema) };

  const form = {
    ...schema,
    properties: { file: { type: 'string', format: 'binary' }, ...schema.properties },
    required: ['file', ...(schema.required ?? [])],
  };
  return { required: true, content: { 'multipart/form-data': { schema: form } } };
}

function successOf({ response }: Endpoint) {
  if (response === 'empty') return { description: 'Done' };
  if (response === 'file') return { description: 'A file', content: { '*/*': {} } };
  if (response === 'text') return { description: 'Received', content: { 'text/plain': {} } };
  if (response === 'redirect') return { description: 'See the Location header' };
  return { description: 'Success', content: asJson(jsonSchemaOf(response)) };
}

function operationOf(name: string, endpoint: Endpoint) {
  return {
    operationId: name,
    summary: endpoint.summary,
    'x-permission': endpoint.permission,
    security: endpoint.permission === 'public' ? [] : [{ accessToken: [] }],
    parameters: [
      ...parametersOf('path', endpoint.params),
      ...parametersOf('query', endpoint.query),
      ...headersOf(endpoint),
    ],
    requestBody: requestBodyOf(endpoint),
    responses: {
      [successStatusOf(endpoint)]: successOf(endpoint),
      ...(endpoint.mayStayPending && { 202: { ...successOf(endpoint), description: 'Pending' } }),
      default: {
        description: 'A refusal',
        content: asJson({ $ref: '#/components/schemas/Error' }),
      },
    },
  };
}

export function openApiDocument(endpoints: Record<string, Endpoint>) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [name, endpoint] of Object.entries(endpoints)) {
    const operations = (paths[API_BASES[endpoint.base] + endpoint.path] ??= {});
    operations[endpoint.method.toLowerCase()] = operationOf(name, endpoint);
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Tajir', version: '1' },
    paths,
    components: {
      schemas: { Error: jsonSchemaOf(ApiErrorBody) },
      securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}
