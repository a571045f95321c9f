import { described, text } from './fields.ts';

/** The keys that a document of any kind may have. */
export const ABOUT_FIELDS = {
  name: described(text(200), "The title of the report; the file's name if left out."),
  description: described(text(2000), 'A few sentences for the report.'),
  author: described(text(200), 'Who made it.'),
  $schema: described(text(2000), 'Where an editor finds this schema.'),
};
