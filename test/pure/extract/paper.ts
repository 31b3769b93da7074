import { stationeryLessons } from "@/lib/dn-pipeline/extract/unexplained/stationery";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";

export const LETTER_WIDTH = 6;
export const LINE_HEIGHT = 14;

/**
 * A page from text as it would be typed. A word that starts with `^` is in large type, and one that starts
 * with `~` is handwritten. `seconds` makes it a scan, and says where the second reader saw something else.
 */
export function page(text, { seconds = undefined, ...more } = {}) {
  const words = text.split("\n").flatMap((line, row) =>
    [...line.matchAll(/\S+/g)].map((match) => {
      const word = match[0].replace(/^[~^]/, "");
      const height = match[0].startsWith("^") ? 15 : 10;
      return {
        text: word,
        box: {
          x: 20 + match.index * LETTER_WIDTH,
          y: 45 + row * LINE_HEIGHT - height / 2,
          width: match[0].length * LETTER_WIDTH,
          height,
        },
        confidence: seconds ? 0.97 : 1,
        ...(seconds && { second: seconds[word] ?? word }),
        ...(match[0].startsWith("~") && { handwritten: true }),
      };
    }),
  );
  return {
    source: seconds ? "two_readers" : "text_layer",
    width: 640,
    height: 842,
    words,
    penMarks: [],
    unread: [],
    ...more,
  };
}

export const scan = (text, seconds = {}) => page(text, { seconds });

export const boxOfWord = (reading, text) => reading.words.find((word) => word.text === text).box;

const supplier = (id, name, country, vatNumber = null, aliases = []) => ({
  id,
  name,
  country,
  vatNumber,
  aliases,
});
const order = (number, supplierId) => ({ id: `${supplierId}:${number}`, number, supplierId, siteId: null });

export const referenceData = {
  masterData: {
    version: 1,
    firmNames: ["Bramhope Builders Ltd"],
    suppliers: [
      supplier("oakes", "Oakes & Finch Ltd", "GB", "GB123456782", ["O&F Merchants"]),
      supplier("haul", "Tarn Haulage Ltd", "GB"),
      supplier("brick", "Redmire", "GB"),
      supplier("lenz", "Lenz Baustoffe GmbH", "DE"),
      supplier("ohio", "Maumee Fasteners Inc.", "US"),
      supplier("maple", "Maple Forms Ltd", "CA"),
    ],
    sites: [{ id: "s1", code: "S1", name: "Weir Mill", address: "", latitude: null, longitude: null }],
    orders: [
      order("PO-7001", "oakes"),
      order("PO-7002", "oakes"),
      order("PO-7100", "lenz"),
      order("PO-7200", "ohio"),
      order("550123", "oakes"),
    ],
    rules: { overDeliveryPercent: "10", overDeliveryCap: null, alwaysReviewAbove: null },
  },
  lessons: [],
};

export const HEAD = `
^Oakes ^& ^Finch ^Ltd                          ^Delivery ^Note

Deliver to:                                  Note no      48213
Bramhope Builders Ltd                        Date         03/11/2026
Weir Mill                                    Your order   PO-7001

`;

export const GOODS = `
Code      Description                        Qty    Unit
CEM25     Cement 25kg                         40    bag
BLK100    Dense block 100mm                  144    each
`;

export const read = (...pages) =>
  extractNote(
    pages.map((each) => (typeof each === "string" ? page(each) : each)),
    referenceData,
  );

/** A note as it is read after a person has posted one like it. */
export function readAgain(reading) {
  const passed = read(reading).doubts.flatMap((doubt) => doubt.stationery ?? []);
  return extractNote([reading], { ...referenceData, lessons: stationeryLessons(passed, "oakes", []) });
}

/** Each line as "quantity unit description". */
export const linesOf = (note) =>
  note.lines.map((line) =>
    [line.quantity?.value ?? "?", line.unit, line.description].filter(Boolean).join(" "),
  );

/** All that would keep a note from posting, as far as reading goes. */
export function worriesOf(note) {
  const fields = [
    note.supplier,
    note.number,
    note.date,
    note.order,
    ...note.lines.map((line) => line.quantity),
  ];
  return [
    ...note.doubts.map((doubt) => doubt.reason),
    ...fields.filter((field) => field?.alternatives.length).map(() => "alternatives"),
  ];
}
