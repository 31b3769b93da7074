import { describe, expect, test } from "vitest";
import { stationeryLessons } from "@/lib/dn-pipeline/extract/unexplained/stationery";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { withLessons } from "@/lib/dn-pipeline/kinds/learning/save-lessons";
import { GOODS, HEAD, page, read, referenceData, scan, worriesOf } from "./paper";

const SIGNED = "\n\n\n\nReceived by:\n";
const inBody = (text) => `${HEAD}${GOODS}\n\n${text}\n\n\n\n${SIGNED}`;
const atFoot = (text) => `${HEAD}${GOODS}${SIGNED}\n\n\n\n\n${text}`;
const waits = (reading) => worriesOf(read(reading)).length > 0;

/** The page, with the words of its last typed row in small type. */
function withSmallLastRow(text) {
  const reading = page(text);
  const { y } = reading.words.at(-1).box;
  for (const { box } of reading.words) if (box.y === y) box.height = 7;
  return reading;
}

describe("a remark with no word of warning", () => {
  const PLACES = {
    "under the header's fields": (text) =>
      HEAD.replace("PO-7001\n", `PO-7001\n${" ".repeat(45)}${text}\n`) + GOODS + SIGNED,
    "under the delivery address": (text) => HEAD.replace("PO-7001\n", `PO-7001\n${text}\n`) + GOODS + SIGNED,
    "under the supplier's name": (text) => HEAD.replace("^Note\n", `^Note\n${text}\n`) + GOODS + SIGNED,
    "under the driver's name": (text) => inBody(`Driver: J Smith\n${text}`),
    "in the driver's comments": (text) => inBody(`Driver comments:   ${text}`),
    "beside a time": (text) => inBody(`${text}          14:20`),
    "beside a signature": (text) => `${HEAD}${GOODS}\n\n\n\nReceived by:     J Smith        ${text}`,
    "at the foot": atFoot,
  };
  const REMARKS = [
    "Two bags split",
    "HALF THE BLOCKS",
    "Bags Burst",
    "Pallet Toppled",
    "LEFT WITH NEIGHBOUR",
    "NO BLOCKS",
    "Nobody home",
    "Two bags ruined, please call",
    "Forklift dropped the blocks",
    "Goods remain at our yard until called for",
    "Quantities are per plot.",
  ];

  test.each(Object.keys(PLACES))("is no name, address or slogan %s", (place) => {
    const posted = (print) => REMARKS.filter((text) => !waits(print(PLACES[place](text))));
    expect([posted(page), posted(scan)]).toEqual([[], []]);
  });

  test("is not the value of a label that has one", () => {
    expect(waits(PLACES["under the header's fields"]("Wrzucone Obok"))).toBe(true);
    expect(waits(inBody("Vehicle      KX19 TTO\nWrzucone Obok"))).toBe(true);
    expect(waits(inBody("Vehicle      Driver\nKX19 TTO     Maureen Oldroyd"))).toBe(false);
  });

  test("is told from a name where a pen wrote it beside the signature", () => {
    const signed = (text) => scan(PLACES["beside a signature"](text.replace(/\S+/g, "~$&")));
    const written = ["Bags Burst", "Cement Mouldy", "Not All", "all mouldy", "Orla Keane", "O Keane"];
    expect(written.filter((text) => !waits(signed(text)))).toEqual(["Orla Keane", "O Keane"]);
  });

  test.each([
    "Please mix from at least three packs.",
    "Goods left at the kerb are at your risk.",
    "Four Oaks Road",
    "Cement and blocks for the trade",
    "Wet cement can cause burns",
  ])("is not supposed in: %s", (text) => expect(waits(withSmallLastRow(atFoot(text)))).toBe(false));
});

describe("a supplier's own sentence", () => {
  test.each([
    "Dear Mrs Oldroyd,",
    "Mill report to EN 10204 2.2",
    "Ripon HG4 2BX",
    "Never stack more than 3 pallets high.",
    "Please return the empty drums.",
    "Pink copy to be signed and returned.",
    "By signing you confirm that the goods were received.",
    "Mill reports are sent by e-mail.",
    "Please ring Maureen Oldroyd before arrival.",
    "Registered in England 04411907. This is not an invoice.",
    "Do not apply below 5 °C.",
    "In an emergency dial 112.",
    "Made-to-measure items are non-returnable.",
    "Orders for bespoke work cannot be cancelled.",
  ])("holds no note: %s", (text) => expect(waits(inBody(text))).toBe(false));

  test.each([
    "Our showroom boasts a cafe.",
    "The smithy closes whimsically on 24 December.",
    "Mill reports are faxed at dusk.",
    "Take 15% off ladders over 3 metres.",
    "Do not trowel or burnish below 5 °C.",
    "In an avalanche or eruption dial 112.",
    "Hand-thrown finials or quoins are non-returnable.",
    "Orders for gargoyles or quoins cannot be cancelled.",
    "Free carriage on orders over £250.",
  ])("waits where its wording is strange, and is learnt from one note: %s", (text) =>
    expect(waitsAfterPosting([text, text].map((each) => page(inBody(each))))).toBe(false),
  );

  test.each([
    "The blocks are for another firm.",
    "They are for your roofer.",
    "We are waiting for the kiln.",
    "Your foreman changed his mind.",
    "We hope to manage Friday.",
    "Lintels are sent by the maker.",
    "Lintels are at our works.",
    "The gates are shut.",
    "Your roofers are Calder Slaters.",
    "Take 15% off this pile.",
    "This load is deemed lost.",
    "A small load surcharge applies.",
    "Driver to return goods with the top copy.",
    "Lorry returned with empty drums.",
    "I confirm that the goods were not received.",
    "I confirm that the goods were received mouldy.",
  ])("does not include one that speaks of the delivery: %s", (text) =>
    expect(waits(inBody(text))).toBe(true),
  );

  test.each([
    ["Unwanted specials attract a 25% restocking fee.", false],
    ["Waiting costs £2 per minute after 20 minutes.", false],
    ["Waiting 35 minutes at £2 per minute.", true],
    ["Restocking fee of 25% on 3 lintels.", true],
    ["This load attracts a 25% surcharge.", true],
    ["4 bags returned, 25% restocking fee.", true],
  ])("may be a tariff in small print, but no charge on this delivery: %s", (text, isHeld) => {
    expect(waits(withSmallLastRow(atFoot(text)))).toBe(isHeld);
    expect(waits(inBody(text))).toBe(true);
  });
});

describe("a row of boxes for extras", () => {
  const boxes = (values) =>
    inBody(
      `Standing time (mins)       Unused capacity (m³ short)       Wasted concrete (m³)\n${values}\n\n15 days after delivery, no claims for shortage or damage can be accepted.`,
    );

  test("holds nothing while it is empty, whatever sentence stands under it", () => {
    expect(waits(boxes("").replace("\n\n\n15", "\n\n15"))).toBe(false);
  });

  test.each(["25", `${" ".repeat(27)}2`, `${" ".repeat(60)}40`])(
    "waits every time that one is filled in: %s",
    (values) => expect(waitsAfterPosting([1, 2, 3, 4].map(() => page(boxes(values))))).toBe(true),
  );
});

/** Whether the last of these notes waits, once a person has posted the others as they were read. */
function waitsAfterPosting(readings) {
  let known = referenceData;
  const doubts = readings.map((reading) => {
    const own = extractNote([reading], known).doubts;
    const passed = own.flatMap(({ stationery }) => stationery ?? []);
    known = withLessons(known, stationeryLessons(passed, "oakes", known.lessons));
    return own;
  });
  expect(doubts[0]).not.toEqual([]);
  return doubts.at(-1).length > 0;
}

describe("after one posting, the next note", () => {
  const waitsNext = (print, first, next = first) => waitsAfterPosting([print(first), print(next)]);
  const body = (text) => page(inBody(text));
  const footer = (text) => withSmallLastRow(atFoot(text));

  test.each([
    "Empty reels earn a refund of 5 pounds",
    "Faulty tools replaced without any quibble",
    "Standing time runs from 20 minutes past arrival",
  ])("posts with the same small print: %s", (text) => expect(waitsNext(footer, text)).toBe(false));

  test("waits where a figure of that print has changed, and learns the new one", () => {
    const refunds = (...amounts) =>
      waitsAfterPosting(amounts.map((amount) => footer(`Empty reels earn a refund of ${amount} pounds`)));
    expect([refunds(5, 8), refunds(5, 5, 5, 5, 8), refunds(5, 8, 8)]).toEqual([true, true, false]);
  });

  test.each([
    "This load supplied free of charge",
    "4 bags refused at the gate",
    "Two pallets left with the neighbour",
  ])("waits for a report, however small: %s", (text) => expect(waitsNext(footer, text)).toBe(true));

  test("posts with a figure that is too large to count the goods", () => {
    expect(waitsNext(body, "Drum revs 950", "Drum revs 1010")).toBe(false);
    expect(waitsNext(body, "Drum revs 950", "Drum revs 30")).toBe(true);
  });

  test("posts with a column whose figures are no parts of the quantities", () => {
    const table = (cells) =>
      page(`${HEAD}
Code      Description            Delivered   Unit    Kerbage
CEM25     Cement 25kg                   40   bag     ${cells[0]}
BLK100    Dense block 100mm            144   each    ${cells[1]}`);
    expect(waitsNext(table, [12, 730], [15, 910])).toBe(false);
    expect(waitsNext(table, [12, 7])).toBe(true);
  });

  test("posts with the same words about another day", () => {
    const picked = (day) => body(`Kitted out Monday ${day} 2026 by nightshift`);
    expect(waitsNext(picked, "26 October", "2 November")).toBe(false);
  });
});

describe("after one posting, in the body of the next note", () => {
  const waitsNext = (first, next = first) =>
    waitsAfterPosting([first, next].map((text) => page(inBody(text))));

  test("a limit posts while its figure stays the same, and a count does not", () => {
    const limit = (count) => `Shuffle across at least ${count} pallets.`;
    expect([waitsNext(limit(4)), waitsNext(limit(4), limit(6))]).toEqual([false, true]);
    expect(waitsNext("Gaffer commandeered at least 4 pallets.")).toBe(true);
    expect(waitsNext("Neighbouring gang holding 4 pallets now.")).toBe(true);
  });

  test("a title with a strange word posts, and one with a warning does not", () => {
    const titled = (word) => `^${word} ^Delivery ^Note`;
    expect(waitsNext(titled("Whizzy"))).toBe(false);
    expect(waitsNext(titled("Whizzy"), titled("Rehearsal"))).toBe(true);
    expect(waitsNext(titled("Cancelled"))).toBe(true);
  });
});

describe("on a scan, a signature", () => {
  /** A pen's word over a caption. */
  function signed(caption, word) {
    const reading = scan(`${HEAD}${GOODS}\n\n\n\n\n~27\n${caption}`);
    Object.assign(
      reading.words.find(({ text }) => text === "27"),
      word,
    );
    return reading;
  }
  const UNSURE = { confidence: 0.3, second: "Zy" };

  test("is no figure where the readers made nothing of it", () => {
    expect(waits(signed("Signature", UNSURE))).toBe(false);
    expect(waits(signed("Signature", {}))).toBe(true);
    expect(waits(signed("Bags counted          Signature", UNSURE))).toBe(true);
  });

  test("is no stamp where it was written aslant", () => {
    const slanted = (text, rows = 0) => {
      const reading = scan(`${HEAD}${GOODS}${SIGNED}`);
      const { y } = reading.words.at(-1).box;
      const box = { x: 200, y: y - 20 + rows * 14, width: 70, height: 28 };
      reading.words.push({ text, second: text, box, confidence: 0.95, slanted: true });
      return reading;
    };
    const marks = [slanted("Oldroyd"), slanted("OLDROYD"), slanted("Cancelled"), slanted("Oldroyd", 12)];
    expect(marks.map(waits)).toEqual([false, true, true, true]);
  });
});

test("a tariff in full-sized type is learnt from one note among conditions, unless it is about this delivery", () => {
  const amongConditions = (text) => inBody(`All goods are sold subject to our conditions of sale.\n${text}`);
  const tariff = "Returns are taken on sufferance and attract a 20% handling charge.";
  const waitsAgain = (text) => waitsAfterPosting([text, text].map((each) => page(amongConditions(each))));
  expect(waitsAgain(tariff)).toBe(false);
  expect(waits(inBody(tariff))).toBe(true);
  expect(waitsAgain("This load attracts a 20% handling charge.")).toBe(true);
  expect(waits(amongConditions("Returns attracted a 20% handling charge."))).toBe(true);
});

describe("a sentence that changes what is owed, in words that no list has", () => {
  const SENTENCES = [
    "Title stays with the mill until you draw the stock down.",
    "Any invoice will come from our parent.",
    "Please keep everything wrapped for our inspector.",
    "Please store on our behalf.",
    "Your insurer is footing the bill.",
    "We are lending you the lot.",
    "Our gift to you.",
    "Settled in advance by the architect, thank you.",
    "Thank you for minding our stock.",
    "Check with the roofer, who is the real purchaser.",
    "Subject to a stop notice from the maker.",
    "Goods must go onward to the Hexham job.",
    "Ownership passes when drawn from the container.",
    "You may keep whatever you use.",
    "We supply on Friday",
    "All goods are with the carrier.",
    "This is for your information.",
    "Call off as needed from our compound",
    "PLEASE HOLD FOR OUR FITTER",
    "KEEP ASIDE FOR MAKER",
    "Stock Lodged With Bramhope Builders Ltd",
    "Bramhope Builders Ltd acts as bailee",
    "Payable to Oakes & Finch Ltd factors",
    "Terms: barter against your scaffolding",
    "Visit our yard to fetch your purchase.",
    "Warning: batch failed its cube test.",
    "Sign now, goods come after the weekend.",
    "Ask for your money at the counter.",
    "Display models, ours throughout, please dust.",
    "Risk and cost lie with the developer.",
    "Ownership:   Supplier",
    "Movement: Branch          Van: KX19 TTO",
  ];
  const PLACES = {
    "under the goods": inBody,
    "after a known sentence": (text) => inBody(`All goods remain our property until paid for. ${text}`),
    "above the goods": (text) => `${HEAD}${text}\n\n${GOODS}${SIGNED}`,
    "under the delivery address": (text) => HEAD.replace("PO-7001\n", `PO-7001\n${text}\n`) + GOODS + SIGNED,
    "under the signatures": atFoot,
  };

  test.each(Object.keys(PLACES))("waits %s", (place) => {
    const posted = (print) => SENTENCES.filter((text) => !waits(print(PLACES[place](text))));
    expect([posted(page), posted(scan)].map(String).join("")).toBe("");
  });

  test.each([
    ["Ownership passes on settlement of any account.", false],
    ["These stay our property until drawn down.", true],
    ["Line 2 is subject to a maker's notice.", true],
    ["The above may be fetched by the maker.", true],
    ["Title to 144 stays with the maker.", true],
    ["Order PO-7001 is subject to a lien.", true],
  ])("waits in small print if it points at this delivery: %s", (text, isHeld) =>
    expect(waits(withSmallLastRow(atFoot(text)))).toBe(isHeld),
  );

  test("is not supposed in a block of terms under the signatures", () => {
    const terms = `Please check the goods before you sign. Shortage or damage must be noted on this sheet and confirmed to the
branch in writing within three working days. Goods remain our property until they have been paid for in full.
Pallets are charged for unless they are returned in good condition. Vehicles leave the public highway at the
risk of the customer, who must provide a firm and level place to unload. All goods are supplied subject to
our conditions of sale. Telephone 0113 496 0142. Open from Monday to Friday, and Saturday morning.`;
    expect(
      read(scan(atFoot(terms)))
        .doubts.map(({ message }) => message)
        .join(),
    ).toBe("");
  });
});

test.each(["On second vehicle", "For call-off"])("a remark in everyday words is no caption: %s", (text) =>
  expect(waits(inBody(text))).toBe(true),
);

describe("a note between other companies", () => {
  const NOTE = HEAD + GOODS + SIGNED;
  const from = (name) => NOTE.replace("^Ltd" + " ".repeat(name.length), `${name}^Ltd`);
  const to = (name) =>
    NOTE.replace("Bramhope Builders Ltd", name.padEnd(21)).replace("Weir Mill", "Kiln Road") +
    "\nCustomer: Bramhope Builders Ltd";

  test.each([
    ["from a sister company in brackets", from("^(Wessex) ")],
    ["from a sister company with a further word", from("^Roofing ")],
    ["to the supplier's own branch", to("Oakes & Finch Ltd")],
    ["to another company", to("Calder Slaters Ltd")],
    ["to a private address", to("Mrs J Ackroyd")],
    [
      "to the supplier, beside where it was collected",
      NOTE.replace("Deliver to:" + " ".repeat(25), "Deliver to:         Loaded up:".padEnd(36))
        .replace("Bramhope Builders Ltd" + " ".repeat(20), "Oakes & Finch Ltd   Bramhope Builders Ltd")
        .replace("Weir Mill" + " ".repeat(20), "Kiln Road           Weir Mill"),
    ],
  ])("waits once: %s", (_, text) => expect(waitsAfterPosting([page(text), page(text)])).toBe(false));

  test("is not one to another company on the firm's site", () =>
    expect(waits(to("Calder Slaters Ltd").replace("Kiln Road", "Weir Mill"))).toBe(false));

  test("waits at first sight with a VAT number that is not the one on file", () => {
    const withVat = (number) => NOTE.replace("\n\nDeliver to", `\nVAT No GB ${number}\n\nDeliver to`);
    expect(["555 0001 11", "123 4567 82"].map((number) => waits(withVat(number)))).toEqual([true, false]);
  });
});
