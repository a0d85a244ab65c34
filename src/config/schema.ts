import { z } from 'zod';
import type { Config } from './define.js';
import { BROWSERS, RESOLVERS } from './settings.js';
import { TARGETS } from './targets.js';

const text = z.string().min(1);
const count = z.int().positive();
const paths = z.union([text, z.array(text)], 'expected a path or a list of paths');
const amount = z.number().nonnegative();
const price = z.strictObject({ input: amount, output: amount, cachedInput: amount.optional() });

const model = z.strictObject({
  id: text,
  url: text,
  planner: text,
  plannerUrl: text,
  plannerKeyEnv: text,
  plannerParams: z.record(z.string(), z.json()),
  keyEnv: text,
  headers: z.record(z.string(), z.string()),
  proxy: text,
  apiVersion: text,
  timeout: count,
  constrain: z.enum(['auto', 'grammar', 'schema', 'off']),
  params: z.record(z.string(), z.json()),
  price,
  plannerPrice: price,
  budget: text,
  transcript: text,
  vision: z.boolean(),
});

const proofs = z.strictObject({
  screenshots: z.boolean(),
  video: z.boolean(),
  network: z.boolean(),
  trace: z.boolean(),
});

const database = z.strictObject({ connection: text, driver: z.enum(['postgres', 'sqlite']) });

/** The config with its shorthands written out. */
export const configSchema = z
  .strictObject({
    version: z.literal(1, 'this gen-e2e reads only version 1; upgrade it'),
    baseUrl: text,
    allowedOrigins: z.array(text),
    out: text,
    cacheDir: text,
    target: z.enum(TARGETS),
    playwrightConfig: text,
    project: text,
    browser: z.enum(BROWSERS),
    device: text,
    cdpUrl: text,
    connectUrl: text,
    headed: z.boolean(),
    timeout: count,
    resolver: z.enum(RESOLVERS),
    model: model.partial(),
    verify: z.boolean(),
    reset: text,
    tags: text,
    workers: count,
    serialTag: text,
    pages: z.record(z.string(), text),
    phrases: paths,
    data: paths,
    steps: paths,
    fixtures: text,
    proofs: proofs.partial(),
    database: database.partial(),
  } satisfies Record<keyof Config, z.ZodType>)
  .partial();

/** The keys that an object may have, by its own key. */
export const KEYS: Record<string, string[]> = Object.fromEntries(
  Object.entries({ '': configSchema, model, proofs, database, price, plannerPrice: price }).map(([key, schema]) => [
    key,
    Object.keys(schema.shape),
  ]),
);
