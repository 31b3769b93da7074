/** A size or a grade in an item's description: "140mm", "C24", "8ft". Floats will do: none is ever posted. */
export interface SizeOrGrade {
  value: number;
  /** The letters of a grade, such as the "c" of C24. */
  prefix: string;
  /** What its unit measures, or the letters after it where they are no known unit. */
  kind: string;
  /** What it may amount to, in millimetres, grams or millilitres. */
  magnitudes: number[];
  /** Feet and inches are nominal: a sheet of 8 ft is sold as 2400 mm or as 2440 mm. */
  nominal: boolean;
  /** The side that it measures, where the wording says: "high", "wide" or "long". */
  axis?: string;
}

const [FOOT_MM, INCH_MM] = [304.8, 25.4];
/** Two-inch timber is sold as 47 mm. */
const TIMBER_INCH_MM = 23.5;
const NOMINAL_TOLERANCE = 0.02;
/** A nine-inch block is 215 mm. */
const RESTATED_TOLERANCE = 0.07;
/** In "8x4" or "4x2", no side is larger than this. */
const LARGEST_IMPERIAL_SIDE = 16;

const SCALES: [words: string, kind: string, size: number][] = [
  // A cable of 2.5 mm2 is called 2.5 mm.
  ["mm mm2", "length", 1],
  ["cm", "length", 10],
  ["m mt mtr mtrs metre metres meter", "length", 1000],
  ["ft foot feet '", "length", FOOT_MM],
  ['in inch "', "length", INCH_MM],
  ["kg kgs kilo", "mass", 1000],
  ["t tonne ton", "mass", 1_000_000],
  ["g gr gauge ga", "mass", 1],
  ["ml", "volume", 1],
  ["l lt ltr ltrs litre litres liter litros litri", "volume", 1000],
  ["deg degree degrees grad gradi grados graden °", "angle", 1],
  ["m2", "area", 1],
  ["core cores", "c", 1],
  ["amp amps", "a", 1],
  ["volt volts", "v", 1],
  ["watt watts", "w", 1],
  ["kw", "w", 1000],
  ["kva", "kva", 1],
  ["hr hrs hour", "hr", 1],
  ["oz", "oz", 1],
  ["lb lbs", "lb", 1],
  ["yd yds yard yards yd3 cuyd", "yd", 1],
  ["lumen lumens", "lm", 1],
  ["n/mm2 newton mpa", "n", 1],
  ["gal gallon gallons", "gal", 1],
  ["ppm", "ppm", 1],
  ["btu", "btu", 1],
  ["cfm", "cfm", 1],
  ["psi", "psi", 1],
  ["mah", "mah", 1],
  ["rpm", "rpm", 1],
  ["tpi", "tpi", 1],
  ["swg", "swg", 1],
  ["sqm", "area", 1],
  ["min mins minute minutes", "min", 1],
  ["yr yrs year years", "yr", 1],
  ["gsm", "gsm", 1],
  ["mu mic micron microns", "micron", 1],
];
const SCALE_OF = new Map(
  SCALES.flatMap(([words, kind, size]) => words.split(" ").map((word) => [word, { kind, size }] as const)),
);
/** These are ordinary words too, so they count as units only when joined to their number. */
const JOINED_ONLY = new Set(["in", "t", "g", "gr"]);
const DIAMETER_PREFIXES = new Set(["h", "t", "y", "d", "dn", "ha", "m"]);
/** Words that make the number after them a grade, however the two are joined. */
const GRADE_WORDS =
  "bs en din iso nf une uni cl ral dn pn sn ip fd osb cem nhl gen sdr psv snr ewc wlg wls ik cat code class type way";
/** "OSB 18mm" gives a thickness and no grade. Only a bore is a grade in millimetres. */
const GRADE = new RegExp(
  `\\b(dn|(?:${GRADE_WORDS.replaceAll(" ", "|")})(?! [\\d.]+ ?mm))[ ./-]?(?=\\d(?![a-z]\\d))`,
  "g",
);
const ROMAN = ["i", "ii", "iii", "iv", "v"];
const AXES: Record<string, string> = { h: "high", high: "high", w: "wide", wide: "wide", long: "long" };
const AXIS =
  /(\d+(?:\.\d+)?)(?: ?[cm]?m)? ?(high|wide|long|h(?= ?x ?\d)|(?<=x ?\d+)[hw]|w(?= ?x ?\d))(?![a-wyz])/g;

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const unitWords = (words: string[]): string => words.toSorted((a, b) => b.length - a.length).join("|");
const UNIT = `(?:${unitWords([...SCALE_OF.keys()])}| (?:${unitWords([...SCALE_OF.keys()].filter((word) => !JOINED_ONLY.has(word)))}))(?![a-wyz0-9]|x[a-z])`;
const SIDE = new RegExp(`(${NUMBER})(${UNIT})?`, "g");
const CHAIN = new RegExp(
  `(?<![a-z])([a-z]*)(${NUMBER}(?:${UNIT})?(?: ?x ?${NUMBER}(?:${UNIT})?)*)([a-z]+(?![a-z\\d]))?`,
  "g",
);

/** Writes every number one way: "1,5" as 1.5, "1 1/2" as 1.5, "Type I" as type1, "BS 5534" as bs5534. */
function normaliseNumbers(text: string): string {
  return text
    .replace(/(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?!\d)/g, "$1$2")
    .replace(/(\d),(\d)/g, "$1.$2")
    .replace(/[×*]/g, "x")
    .replace(/(?<![a-wyz\d./])(?:(\d)[ .-])?([1357])[/⁄]([248])(?![\d/])/g, (_, whole, over, under) =>
      String(Number(whole ?? 0) + over / under),
    )
    .replace(/\b(?:typ|tipo)(?![a-z])/g, "type")
    .replace(
      /\b(cem|type|class) ?(i{1,3}|iv|v)\b/g,
      (_, word, numeral) => word + (ROMAN.indexOf(numeral) + 1),
    )
    .replace(/\bcem ?(i{2,3})([abc])\b/g, (_, numeral, letter) => `cem${numeral.length} ${letter}`)
    .replace(/(?<![\w.])(\d+)(?: ?mm)? ?nb\b/g, "dn$1")
    .replace(/(?<=\d)sq\b/g, " sq")
    .replace(GRADE, "$1")
    .replace(/(?<=\b[a-z]+\d+)-(?=[a-z](?: |$))/g, "")
    .replace(/(?<![\w/-])([a-z]{1,2})-(?=\d)/g, "$1")
    .replace(/\b(?:l ?[=.] ?|l(?=[\d.]+ ?m\b)|(?:sp|ep|d)\. ?)(?=\d)/g, "")
    .replace(/(?<!\d ?)\b(kg|mm|cm|lt)\.? (\d[\d.x]*)(?![\d.x]| ?[a-z]{1,2}\b)/g, "$2$1")
    .replace(/(?<![a-z])x(?=\d)(?<!\d ?x|["'] ?x)/g, "x ");
}

function readChain(prefix: string, chain: string, suffix: string): SizeOrGrade[] {
  const sides = [...chain.matchAll(SIDE)].map(([, number, unit]) => ({
    value: Number(number),
    scale: SCALE_OF.get(unit?.trim() ?? ""),
  }));
  const last = sides.at(-1)?.scale;
  const imperial = sides.length > 1 && sides.every((side) => side.value <= LARGEST_IMPERIAL_SIDE);
  return sides.map(({ value, scale }, at) => {
    const own = { value, prefix: at === 0 ? prefix : "" };
    if (scale) {
      const nominal = scale.size === FOOT_MM || scale.size === INCH_MM;
      return { ...own, kind: scale.kind, magnitudes: [value * scale.size], nominal };
    }
    // A bare 2.4 is in metres, and a bare 36.5 in centimetres.
    const scales = [1, last?.size ?? 1, Number.isInteger(value) ? 1 : value < 20 ? 1000 : 10];
    if (imperial) scales.push(FOOT_MM, INCH_MM, ...(value === 2 ? [TIMBER_INCH_MM] : []));
    const kind = at === sides.length - 1 ? suffix : "";
    return { ...own, kind, magnitudes: scales.map((size) => value * size), nominal: imperial };
  });
}

/** What `extractSizes` leaves in place of a grade, of a digit by itself, and of any other size. */
export const SIZE_MARKS = { grade: "§", digit: "#", measure: "¤" };

/** Takes the sizes and grades out of a lower-cased description, and leaves its words. */
export function extractSizes(text: string): { sizes: SizeOrGrade[]; rest: string } {
  const sizes: SizeOrGrade[] = [];
  const axes = new Map<number, string>();
  const withoutAxes = normaliseNumbers(text).replace(AXIS, (whole, value: string, axis: string) => {
    axes.set(Number(value), AXES[axis]!);
    return whole.slice(0, -axis.length).trimEnd();
  });
  const rest = withoutAxes.replace(CHAIN, (_, before: string, chain: string, after: string = "") => {
    // A long run of letters is a word that lost its space; a short one is part of a grade.
    const [prefix, suffix] = [
      before.length > 3 && !GRADE_WORDS.split(" ").includes(before) ? "" : before,
      after.length > 2 ? "" : after,
    ];
    sizes.push(...readChain(prefix, chain, suffix));
    const isDigit = !suffix && /^[1-9]$/.test(chain);
    const mark = SIZE_MARKS[prefix ? "grade" : isDigit ? "digit" : "measure"];
    return ` ${prefix ? "" : before} ${mark}${suffix ? "" : after}`;
  });
  return { sizes: sizes.map((size) => ({ ...size, axis: axes.get(size.value) })), rest };
}

const bothOrNeither = (a: string, b: string): boolean => !a || !b || a === b;
const bothDiameters = (a: SizeOrGrade, b: SizeOrGrade): boolean =>
  DIAMETER_PREFIXES.has(a.prefix) && DIAMETER_PREFIXES.has(b.prefix);
/** A cable of three cores is 3G1.5 or 3G1.5mm². */
const bothCrossSections = (a: SizeOrGrade, b: SizeOrGrade): boolean => a.prefix === "g" && b.prefix === "g";
/** A letter after a grade is part of it: FD30 is not FD30S. */
const lettersDiffer = (a: SizeOrGrade, b: SizeOrGrade): boolean =>
  Boolean(a.prefix && b.prefix) &&
  a.kind !== b.kind &&
  !(a.kind + b.kind === "length" && (bothDiameters(a, b) || bothCrossSections(a, b)));
const comparable = (a: SizeOrGrade, b: SizeOrGrade): boolean =>
  bothOrNeither(a.kind, b.kind) &&
  bothOrNeither(a.axis ?? "", b.axis ?? "") &&
  (bothOrNeither(a.prefix, b.prefix) || bothDiameters(a, b)) &&
  !lettersDiffer(a, b);

/** The same number, where neither's unit says otherwise. H12 may be 12mm, and is not 12m. */
export function sameValue(a: SizeOrGrade, b: SizeOrGrade): boolean {
  const gradeAndMeasure =
    [a, b].some((one) => one.prefix) &&
    [a, b].some(
      (one) => !one.prefix && one.kind && (one.kind !== "length" || one.magnitudes[0] !== one.value),
    );
  return (
    a.value === b.value &&
    comparable(a, b) &&
    !gradeAndMeasure &&
    (!a.kind || !b.kind || a.magnitudes[0] === b.magnitudes[0])
  );
}

/** Whether a number with no letters may stand for this one: 12 for H12 or M12, and never 24 for C24. */
export const mayLackPrefix = ({ prefix }: SizeOrGrade): boolean => !prefix || DIAMETER_PREFIXES.has(prefix);

/** The same size in another unit: 2.4m, 2400 and 8ft. */
export function sameSize(a: SizeOrGrade, b: SizeOrGrade): boolean {
  if (a.prefix || b.prefix || !comparable(a, b)) return false;
  const tolerance = a.nominal !== b.nominal || (a.nominal && a.kind && b.kind) ? NOMINAL_TOLERANCE : 1e-9;
  if (a.nominal && b.nominal && !a.kind && !b.kind) return false;
  return a.magnitudes.some((x) => b.magnitudes.some((y) => Math.abs(x - y) <= tolerance * Math.max(x, y)));
}

/** A pipe's nominal bore (DN), by its size in inches. From 4 inches up it is 25 to the inch. */
const BORES: Record<number, number> = {
  0.375: 10,
  0.5: 15,
  0.75: 20,
  1: 25,
  1.25: 32,
  1.5: 40,
  2: 50,
  2.5: 65,
  3: 80,
};
const BORE_PER_INCH = 25;
const GAUGE_PER_MICRON = 4;

function namesSize(a: SizeOrGrade, b: SizeOrGrade): boolean {
  if (b.prefix) return false;
  if (a.kind === "micron")
    return b.kind === "mass" && b.magnitudes[0] === b.value && b.value === a.value * GAUGE_PER_MICRON;
  const isInches = b.kind === "length" && b.magnitudes[0] === b.value * INCH_MM;
  return a.prefix === "dn" && isInches && a.value === (BORES[b.value] ?? b.value * BORE_PER_INCH);
}

/** The same size by a trade's convention: DN80 is 3 inches, and a film of 1200 gauge is of 300 microns. */
export const sameByTrade = (a: SizeOrGrade, b: SizeOrGrade): boolean => namesSize(a, b) || namesSize(b, a);

/** Grades that are named after the one size of their goods: a bar's diameter, or an asphalt's largest stone. */
const NAMED_BY_SIZE = new Set(["h", "ac", "sma"]);

/** Whether one wording's two sizes are one, said twice: 4" (100mm), or H16 16mm. */
export function restates(a: SizeOrGrade, b: SizeOrGrade): boolean {
  if (a.prefix || b.prefix)
    return NAMED_BY_SIZE.has(a.prefix + b.prefix) && a.kind + b.kind === "length" && sameValue(a, b);
  const [x = 0, y = 0] = [a.magnitudes[0], b.magnitudes[0]];
  const areLengths = a.kind === "length" && b.kind === "length";
  return areLengths && a.nominal !== b.nominal && Math.abs(x - y) <= RESTATED_TOLERANCE * x;
}

/** Whether the note's bare number is the order's grade with its letter read as a digit: 53 for S3. */
export function isMisreadGrade(note: SizeOrGrade, order: SizeOrGrade): boolean {
  const digit = { s: "5", b: "8" }[order.prefix];
  return !note.prefix && !note.kind && String(note.value) === `${digit}${order.value}`;
}

/** Whether the first may be the second in centimetres. */
export function isInCentimetres(small: SizeOrGrade, large: SizeOrGrade): boolean {
  return !small.kind && !small.prefix && !large.prefix && small.value * 10 === large.magnitudes[0];
}

/** A digit after a letter, and the same digit after a word, agree by chance: S3 is a slump, and CEM III a cement. */
const agreeByChance = (a: SizeOrGrade, b: SizeOrGrade): boolean =>
  a.value < 10 && a.prefix.length === 1 && GRADE_WORDS.split(" ").includes(b.prefix);

/** Whether two unpaired sizes may be different values of one dimension or grade. */
export function sizesConflict(a: SizeOrGrade, b: SizeOrGrade): boolean {
  if (a.prefix && b.prefix)
    return (
      a.prefix === b.prefix ||
      (a.value === b.value && !agreeByChance(a, b) && !agreeByChance(b, a)) ||
      bothDiameters(a, b) ||
      (a.prefix + b.prefix).length === 2
    );
  const graded = a.prefix ? a : b.prefix ? b : null;
  if (graded)
    return DIAMETER_PREFIXES.has(graded.prefix) && ["", "length"].includes((graded === a ? b : a).kind);
  return a.value === b.value || bothOrNeither(a.kind, b.kind);
}

/** The length in metres of one piece or roll, where a wording gives one: the longest size from a metre up. */
export function lengthInMetres(sizes: SizeOrGrade[]): number | null {
  const lengths = sizes
    .filter(({ kind }) => kind === "length")
    .map(({ magnitudes }) => magnitudes[0]! / 1000);
  const longest = Math.max(0, ...lengths);
  return longest >= 1 ? longest : null;
}
