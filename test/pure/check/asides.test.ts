import { describe, expect, test } from "vitest";
import { assessNote } from "@/lib/dn-pipeline/kinds/delivery-note/assess";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { stationeryFrom } from "@/lib/dn-pipeline/kinds/delivery-note/learning/stationery-from";
import { HEAD, page, referenceData } from "../extract/paper";
import { check, checkAccepted, inputOf, orderLine } from "./notes";

const ORDERED = [orderLine(1, "Dense concrete block 100mm"), orderLine(2, "Cement 25kg")];

const goods = (first, under) => `${HEAD}
Code      Description                                             Qty    Unit
K1        ${first.padEnd(55)} 40    each${under ? `\n          ${under}` : ""}
K2        Cement 25kg                                              12    each
`;

function noteOf(text, lessons = [], orderLines = ORDERED) {
  const own = lessons.map((lesson) => ({ ...lesson, supplierId: "oakes" }));
  const { lines, doubts } = extractNote([page(text)], { ...referenceData, lessons: own });
  return { read: { lines, doubts }, orderLines };
}
const posts = (...note) => check(noteOf(...note)).unattended.post;

/** What a person teaches who puts the first line on this order line. */
function taughtBy(text, line = 1) {
  const note = noteOf(text);
  const typed = { lines: [{ source: check(note).sources[0], orderLine: line }] };
  expect(checkAccepted({ ...note, typed }).byPerson.post).toBe(true);
  const input = inputOf({ ...note, typed });
  return stationeryFrom(input, assessNote(input));
}

describe("a row of its own under a line", () => {
  const under = (remark) => goods("Dense concrete block 100mm", remark);

  test.each(["Crane offload by the gatehouse", "Ring the site before arrival"])(
    "does not keep it from its order line, as a common instruction: %s",
    (remark) => {
      expect(noteOf(under(remark)).read.lines[0].aside).toMatchObject({ rows: [remark], unknownRows: [] });
      expect(posts(under(remark))).toBe(true);
    },
  );

  test.each(["Crane offload by the dovecote", "Contact Orla on 07700 900123"])(
    "does not keep it from its order line, once passed: %s",
    (remark) => {
      expect(noteOf(under(remark)).read.lines[0].aside).toMatchObject({ rows: [remark], unknownRows: [] });
      expect([posts(under(remark)), posts(under(remark), taughtBy(under(remark)))]).toEqual([false, true]);
    },
  );

  test.each(["Pack 140mm", "Ring us, four were damaged"])(
    "is never left out as a size or a warning: %s",
    (remark) => {
      const [first] = noteOf(under(remark)).read.lines;
      expect([first.description, first.aside]).toEqual([`Dense concrete block 100mm ${remark}`, undefined]);
    },
  );

  test("is not left out where the order tells like goods apart by its words", () => {
    const ordered = [...ORDERED, orderLine(3, "Dense concrete block 100mm gatehouse blend")];
    const text = under("Crane offload by the gatehouse");
    expect(posts(text, taughtBy(text), ordered)).toBe(false);
  });

  test("is asked about once, unless the person chose another line for it", () => {
    const text = under("Zorbo accredited wagons");
    const unknown = (lessons) => noteOf(text, lessons).read.lines[0].aside.unknownRows.length;
    expect([[], taughtBy(text), taughtBy(text, 2)].map(unknown)).toEqual([1, 0, 1]);
  });

  test("is not left out while it is unknown", () => {
    const text = under("Contact Orla on 07700 900123");
    const note = noteOf(text, taughtBy(text));
    const { aside } = note.read.lines[0];
    aside.unknownRows = aside.rows;
    expect(check(note).reasons).toEqual(["unmatched_line"]);
  });
});

test("a code that is run into a ticket's product does not keep it from its order line", () => {
  const ticket = `${HEAD}Product: BLOK/4471 Dense concrete block 100mm\nDelivered: 40 each`;
  expect(posts(ticket)).toBe(true);
});

describe("a word of complaint inside a name", () => {
  const waitsAfterPosting = (name) => {
    const text = goods(name);
    return [[], taughtBy(text)].map((lessons) => noteOf(text, lessons).read.doubts.length > 0);
  };

  test("is asked about once", () => {
    expect(waitsAfterPosting("Filler for cracked render")).toEqual([true, false]);
  });

  test.each([
    "Dense block cracked",
    "Dense block 4 bags cracked in transit",
    "Dense block was cracked on arrival",
  ])("is asked about every time where it may tell of this delivery: %s", (name) =>
    expect(waitsAfterPosting(name)).toEqual([true, true]),
  );
});
