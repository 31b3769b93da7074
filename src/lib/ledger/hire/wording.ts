/** A hire firm names a machine by its make and model, and an order adds "hire". Neither says what the thing is. */

const HIRE_WORDS =
  /\b(?:(?:weekly|daily|monthly) )?(?:hire|rental|miete|location|alquiler|noleggio|huur)(?: charges?)?(?: of| de| di| van)?\b|(?:\bper |\/ ?)(?:week|wk|day|month|hour|hr)\b/gi;

const MAKERS =
  `ammann atlas belle bobcat bomag case cat caterpillar doosan dynapac genie hamm haulotte hilti hitachi
  hyundai jcb jlg kobelco komatsu kubota liebherr manitou mecalac merlo neuson niftylift sany skyjack stihl takeuchi
  terex thwaites volvo wacker yanmar`.split(/\s+/);

/** "3t", "110v", "6m": a size, which is never dropped, where "U27" is a model. */
const SIZE = /^\d+(?:[.,]\d+)?(?:t|te|tonne|ton|kg|m|mm|ft|v|kva|kw|l|cfm)$/i;

export const withoutHireWords = (description: string): string => description.replace(HIRE_WORDS, " ").trim();

/** The thing that is hired. An order for "3t excavator" leaves its make open, and one that names a make does not. */
export function hiredThing(description: string, ordered: string[]): string {
  const [make = "", model = "", ...rest] = withoutHireWords(description).split(/\s+/);
  const isOrdered = ordered.some((each) => each.toLowerCase().split(/\s+/).includes(make.toLowerCase()));
  if (!MAKERS.includes(make.toLowerCase()) || isOrdered) return withoutHireWords(description);
  const isModel = /\d/.test(model) && !SIZE.test(model) && !SIZE.test(model + rest[0]);
  return (isModel ? rest : [model, ...rest]).join(" ");
}
