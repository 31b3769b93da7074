import { OpenApiGeneratorV31, type ResponseConfig, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import { MAX_BATCH_FILES } from "@/lib/dn-pipeline";
import { feedPageSchema } from "@/lib/ledger";
import { batchSchema, errorSchema, feedQuerySchema, uploadHeadersSchema } from "./schemas";

const BATCH = batchSchema.meta({ id: "Batch" });
const ERROR = errorSchema.meta({ id: "Error" });

const reply = (description: string, schema: z.ZodType = ERROR): ResponseConfig => ({
  description,
  content: { "application/json": { schema } },
});

const REFUSALS = {
  400: reply("The request is malformed"),
  401: reply("The token is missing, unknown or revoked"),
  403: reply("The token lacks the scope"),
  503: reply("The store is away, or its reply was lost. Send the same request again"),
};

const filesSchema = z.object({
  files: z
    .array(z.string().meta({ format: "binary" }))
    .min(1)
    .max(MAX_BATCH_FILES),
});

const ROUTES: RouteConfig[] = [
  {
    method: "post",
    path: "/api/dn-batches",
    operationId: "sendFiles",
    summary: "Send files as one batch. Needs the send scope",
    request: {
      headers: uploadHeadersSchema,
      body: { required: true, content: { "multipart/form-data": { schema: filesSchema } } },
    },
    responses: {
      202: reply("The files are stored, and will be read", BATCH),
      ...REFUSALS,
      413: reply("There are too many files"),
      422: reply("key_reused: the key was already used for other files"),
      429: reply("quota_exceeded: the token has sent all that it may in a day"),
    },
  },
  {
    method: "get",
    path: "/api/dn-batches/{id}",
    operationId: "getBatch",
    summary: "What became of a batch: the token's own, or with the read scope any",
    request: { params: z.object({ id: z.string() }) },
    responses: { 200: reply("The batch", BATCH), ...REFUSALS, 404: reply("There is no such batch") },
  },
  {
    method: "get",
    path: "/api/feed",
    operationId: "readFeed",
    summary: "Receipts, corrections and invoices, in the order of their commits. Needs the read scope",
    request: { query: feedQuerySchema },
    responses: {
      200: reply("The next events", feedPageSchema.meta({ id: "FeedPage" })),
      ...REFUSALS,
      410: reply("cursor_lost: the cursor is from before a restore or a power cut"),
    },
  },
  {
    method: "get",
    path: "/api/health",
    operationId: "getHealth",
    summary: "Whether the store answers and its schema is current",
    security: [],
    responses: { 200: reply("It does", z.object({ status: z.literal("ok") })), 503: reply("It does not") },
  },
];

export function openApiDocument(): object {
  return new OpenApiGeneratorV31([
    {
      type: "component",
      componentType: "securitySchemes",
      name: "token",
      component: { type: "http", scheme: "bearer" },
    },
    ...ROUTES.map((route) => ({ type: "route" as const, route })),
  ]).generateDocument({
    openapi: "3.1.0",
    info: { title: "goodsin", version: "1", description: "Send delivery notes in, and read receipts out." },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
  });
}
