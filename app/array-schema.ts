import { z } from 'zod';

/** Stops at the first bad item, where `z.array` would collect an issue for each of millions. */
export function longArray<Item>(schema: z.ZodType<Item>, most = Infinity): z.ZodType<Item[]> {
  const items = z.array(z.unknown()).max(most);

  return items.transform((values, context) => {
    const parsed: Item[] = [];
    for (const value of values) {
      const result = schema.safeParse(value);
      if (!result.success) {
        for (const { message, path } of result.error.issues) {
          context.addIssue({ code: 'custom', message, path: [parsed.length, ...path] });
        }
        break;
      }
      parsed.push(result.data);
    }
    return parsed;
  });
}
