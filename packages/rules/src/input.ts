import * as v from 'valibot';

/** Something a person typed or saved cannot be used. The message is written for them and names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

const LONGEST_QUOTE = 40;

/** A piece of someone's input, cut short enough to repeat in a message. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** Checks input at the door. The error names the first field at fault, or `subject` if it is the whole input. */
export function parseInput<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  const missing = field !== null && issue.path?.at(-1)?.origin === 'key' && issue.input === undefined;
  throw new InputError(missing ? `${field} is missing` : `${field ?? subject}: ${issue.message}`);
}

/** A schema step that runs one of our own parsers and reports its InputError as the field's issue. */
export const parsedBy = <Input, Output>(parse: (input: Input) => Output) =>
  v.rawTransform<Input, Output>(({ dataset, addIssue, NEVER }) => {
    try {
      return parse(dataset.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ message: error.message });
      return NEVER;
    }
  });

/** Reads JSON text. Space around it, a byte-order mark included, does not matter. */
export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new InputError(`${subject} is not valid JSON: ${(error as SyntaxError).message}`);
  }
}

/** The words of a typed list, which spaces, commas or semicolons may separate. */
export const words = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
