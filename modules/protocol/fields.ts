// Types for code that reads or writes a message field by field, so that a new field cannot go missing in silence.

/** The name of every field of every member of a union. */
export type FieldOf<Message> = Message extends unknown ? keyof Message : never;

/** A message that spells out its optional fields too, if only as undefined. */
export type Spelled<Message> = Message extends unknown ? { [Field in keyof Required<Message>]: Message[Field] } : never;

/** The parameter of a function that writes these fields. If the message has any other, no call to it compiles. */
export type AllOf<Message, Written extends keyof Message> = Message & Record<Exclude<keyof Message, Written>, never>;
