import { describe, expect, test } from "vitest";
import { extractNote } from "@/lib/dn-pipeline/kinds/delivery-note/extract/extract-note";
import { lessonsFrom } from "@/lib/dn-pipeline/kinds/delivery-note/learning/lessons-from";
import { harmlessLessons } from "@/lib/dn-pipeline/kinds/delivery-note/learning/recent-notes";
import { withLessons } from "@/lib/dn-pipeline/kinds/learning/save-lessons";
import { order, orderLine } from "../check/notes";
import { GOODS, HEAD, referenceData, page, worriesOf } from "./paper";

const RIGHT = {
  supplierId: "oakes",
  number: "48213",
  date: "2026-11-03",
  orderNumber: "PO-7001",
  quantities: ["40", "144"],
};

function taughtBy(text, right = {}) {
  const lessons = lessonsFrom([page(text)], referenceData, { ...RIGHT, ...right });
  const next = extractNote([page(text.replace("48213", "48977"))], { ...referenceData, lessons });
  const all = lessons.map(({ supplierId, ...lesson }) => lesson);
  return { all, lessons: all.filter(({ kind }) => kind !== "layout"), next };
}

test("a note that was read rightly teaches only its layout, and so does a value that is not on it", () => {
  expect(taughtBy(HEAD + GOODS).lessons).toEqual([]);
  expect(
    taughtBy(HEAD + GOODS, { number: "1", date: "2026-11-04", quantities: ["39", "144"] }).lessons,
  ).toEqual([]);
});

test.each(["Our ref", "Chit"])("a clerk is asked once what %s means", (label) => {
  const { lessons, next } = taughtBy(`${HEAD.replace("Note no      48213", "")}${label}: 48213\n${GOODS}`);
  expect(lessons).toEqual([{ kind: "label", field: "number", label }]);
  expect([next.number.value, ...worriesOf(next)]).toEqual(["48977"]);
});

test("a trading name is learnt, but not the buyer's or another supplier's", () => {
  const under = (name) => taughtBy(HEAD.replace("^Oakes ^& ^Finch ^Ltd", name) + GOODS);
  expect(under("^Finch ^Direct").next.supplier.value.id).toBe("oakes");
  expect(under("^Bramhope ^Builders").lessons).toEqual([]);
  expect(under("^Tarn ^Haulage").lessons).toEqual([]);
});

test("the order of day and month is learnt", () => {
  const { lessons, next } = taughtBy(HEAD + GOODS, { date: "2026-03-11" });
  expect(lessons).toEqual([{ kind: "day_order", dayFirst: false }]);
  expect(next.date).toMatchObject({ value: "2026-03-11", alternatives: [] });
});

test("the column that holds the quantity is learnt", () => {
  const table =
    "Description        Qty     Tipped\nCement 25kg        50      40\nBlock 100mm        144     144";
  const { lessons, next } = taughtBy(HEAD + table);
  expect(lessons).toEqual([{ kind: "label", field: "quantity", label: "Tipped" }]);
  expect([next.lines[0].quantity.value, ...worriesOf(next)]).toEqual(["40"]);
});

describe("guarantee 28: safe learning", () => {
  const table = (heading, pen = "") =>
    `Description        Qty        ${heading}\nCement 25kg        50 ${pen.padEnd(8)}40\nBlock 100mm        144        144`;

  test("a pen change teaches no way of reading", () => {
    expect(taughtBy(HEAD + table("Tipped")).lessons).toHaveLength(1);
    expect(taughtBy(HEAD + table("Tipped", "~40")).all).toEqual([]);
    const redated = HEAD.replace("03/11/2026", "03/11/2026 ~11/3");
    expect(taughtBy(redated + GOODS, { date: "2026-03-11" }).all).toEqual([]);
  });

  test.each(["Ordered", "To follow"])(
    "a changed quantity that equals the one under %s teaches nothing",
    (heading) => {
      expect(taughtBy(HEAD + table(heading)).lessons).toEqual([]);
    },
  );

  test("a changed date that equals the order's teaches nothing", () => {
    expect(taughtBy(`${HEAD}Order date: 30/10/2026\n${GOODS}`, { date: "2026-10-30" }).lessons).toEqual([]);
  });

  const underLogo = (text) => HEAD.replace("^Oakes ^& ^Finch ^Ltd", text.padEnd(21)) + GOODS;

  test.each([
    ["VAT No GB 987 6543 21", "vat", "GB 987 6543 21"],
    ["Tel: 0113 496 0123", "phone", "0113 496 0123"],
    ["www.ofm.example", "web", "www.ofm.example"],
  ])("a supplier whose name is a logo is known by %s, beside one of its orders", (printed, type, text) => {
    const { lessons, next } = taughtBy(underLogo(printed));
    expect(lessons).toEqual([{ kind: "detail", type, text }]);
    expect(next.supplier.value.id).toBe("oakes");
    const taught = withLessons(referenceData, [{ ...lessons[0], supplierId: "oakes" }]);
    const stranger = extractNote([page(underLogo(printed).replace("PO-7001", "PO-9944"))], taught);
    expect(stranger.supplier?.value.id ?? null).toBeNull();
  });

  test("the buyer's own details are not learnt as the supplier's", () => {
    expect(taughtBy(underLogo("").replace("Weir Mill         ", "Tel: 0113 496 0123")).lessons).toEqual([]);
    expect(taughtBy(underLogo("www.bramhope.example")).lessons).toEqual([]);
  });

  test("an item is not learnt as the supplier's name", () => {
    const goods = "Description             Qty\n^Amber ^Grit ^Mix        40\n^Amber ^Grit ^Mix        144";
    const text = underLogo("").replace(GOODS, goods);
    expect(extractNote([page(text)], referenceData).supplier.value.name).toBe("Amber Grit Mix");
    expect(taughtBy(text).lessons).toEqual([]);
  });

  test("a lesson that would change a figure of a recent note is not kept", () => {
    const kept = (lessons, quantity, line = 1) => {
      const lines = [
        { printedQuantity: quantity, orderLine: line },
        { printedQuantity: "144", orderLine: null },
      ];
      const recent = {
        readings: [page(HEAD + table("Tipped"))],
        receipt: { ...RIGHT, orderId: "oakes:PO-7001", lines },
        order: order([orderLine(1, "Cement 25kg"), orderLine(2, "Grey powder")], { supplierId: "oakes" }),
      };
      return harmlessLessons(lessons, [recent], (tried) => withLessons(referenceData, tried));
    };
    const column = { supplierId: "oakes", kind: "label", field: "quantity", label: "Tipped" };
    const monthFirst = { supplierId: "oakes", kind: "day_order", dayFirst: false };
    const item = {
      supplierId: "oakes",
      kind: "item",
      wording: "Cement 25kg",
      itemCode: null,
      description: "Grey powder",
    };
    expect(kept([column, monthFirst, item], "50")).toEqual([]);
    expect(kept([column, monthFirst, item], "40", 2)).toEqual([column, item]);
  });
});

test("a heading is not learnt as the quantity's because a stray row vanishes with it", () => {
  const text = `${HEAD}
   Qty Unit    Description                 Code
    40 bag     Cement 25kg                 CEM25
   144 each    Dense block 100mm           BLK100
    ALL OF ABOVE`;
  const { lessons, next } = taughtBy(text);
  expect(next.lines.map(({ description }) => description)).toContain("Cement 25kg");
  expect(lessons).toEqual([]);
});
