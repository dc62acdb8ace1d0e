import * as z from 'zod/mini';

type Shape = z.core.$ZodShape;

type Member<Tag extends string, Common extends Shape, Members extends Record<string, () => Shape>> = {
  [Name in keyof Members]: Record<Tag, Name> & z.infer<z.ZodMiniObject<Common & ReturnType<Members[Name]>>>;
}[keyof Members];

/** @public The library's declarations name it. */
export interface Union<Value> {
  /** The values that its tag may have. */
  tags: string[];
  safeParse(input: unknown): z.core.util.SafeParseResult<Value>;
}

export type Parsed<Schema> = Schema extends Union<infer Value> ? Value : never;

/** A discriminated union that builds a member when it first meets one. Building them all would slow every hook. */
export function taggedUnion<Tag extends string, Common extends Shape, Members extends Record<string, () => Shape>>(
  tag: Tag,
  common: Common,
  members: Members,
): Union<Member<Tag, Common, Members>> {
  const tags = Object.keys(members);
  const built = new Map<string | undefined, z.ZodMiniType>();
  return {
    tags,
    safeParse(input) {
      const name = tags.find((each) => each === Object(input)[tag]);
      const schema =
        built.get(name) ??
        z.object(name ? { [tag]: z.string(), ...common, ...members[name]?.() } : { [tag]: z.enum(tags) });
      built.set(name, schema);
      return schema.safeParse(input) as z.core.util.SafeParseResult<Member<Tag, Common, Members>>;
    },
  };
}
