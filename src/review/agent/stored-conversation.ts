import * as z from 'zod';
import { toEnding, toPart } from '../../model/messages/wire';
import { ENDINGS, type MessagePart, type ModelReply } from '../../model/provider';
import { traceSchema, usageSchema } from '../stored-results';
import type { Conversation } from './conversation';

const parts: z.ZodType<MessagePart[]> = z.array(
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string(), cached: z.boolean().optional() }),
    z.object({ type: z.literal('call'), id: z.string(), name: z.string(), input: z.unknown() }),
    z.object({
      type: z.literal('result'),
      id: z.string(),
      text: z.string(),
      failed: z.boolean().optional(),
    }),
    z.object({ type: z.literal('opaque'), block: z.unknown() }),
  ]),
);
const role = z.enum(['user', 'assistant']);

export const conversationSchema: z.ZodType<Conversation> = z.object({
  messages: z.array(z.object({ role, parts })),
  isWhole: z.boolean().optional(),
  trace: traceSchema,
  usage: usageSchema,
  sentBack: z.boolean(),
  reminded: z.boolean(),
});

export const replySchema: z.ZodType<ModelReply> = z.object({
  parts,
  ending: z.enum(ENDINGS),
  usage: usageSchema,
});

const blocks = z
  .array(z.custom<Parameters<typeof toPart>[0]>((block) => block instanceof Object))
  .transform((content) => content.map(toPart));

const withBlocks = z.looseObject({
  conversation: z
    .looseObject({
      messages: z.array(
        z
          .object({ role, content: blocks })
          .transform((old) => ({ role: old.role, parts: old.content })),
      ),
    })
    .optional(),
  reply: z
    .object({ content: blocks, stopReason: z.string(), usage: usageSchema })
    .transform(({ content, stopReason, usage }) => ({
      parts: content,
      ending: toEnding(stopReason),
      usage,
    }))
    .optional(),
});

/** Version 1 of an unfinished job held the Messages API's own blocks. */
export function fromMessagesBlocks(old: object): object {
  return withBlocks.safeParse(old).data ?? old;
}
