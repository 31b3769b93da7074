import { hasMoney } from "../../../../extract/money";
import { strikes, touches } from "../../../../extract/pen-marks";
import { quoted } from "../../../../extract/unexplained/leftovers";
import { mentions } from "../../../../layout/markers";
import { findDates } from "../../../../layout/text/dates";
import { hasDigit } from "../../../../layout/text/fold";
import { boxOf, textOf } from "../../../../layout/tokens";
import type { PageLayout } from "../../../../layout/types";
import type { Doubt } from "../../../../model/fields";
import { centreOf, contains, grown, overlaps } from "../../../../model/geometry";
import type { Box } from "../../../../model/page-reading";
import type { ExtractedInvoice } from "../../fields";
import { warnsOfInvoice } from "./remark-meaning";

/** In letter heights: how far beside a figure, and how far above or below it, a pen's figure corrects it. */
const [REACH_X, REACH_Y] = [10, 1];

/** What a pen changed. A tick, initials, a date and a clerk's coding away from the figures change nothing. */
export function penChanges(layout: PageLayout, invoice: ExtractedInvoice): Doubt[] {
  const { page, size, reading, cells, rows } = layout;
  const { lines, net, tax, gross, number, date, bank } = invoice;
  const onPage = (fields: ({ page: number; box: Box } | null)[]): Box[] =>
    fields.flatMap((field) => (field?.page === page ? field.box : []));
  const figures = onPage([
    net,
    tax,
    gross,
    number,
    date,
    ...lines.flatMap((line) => [line.quantity, line.unitPrice, line.net]),
  ]);
  const read = [...figures, ...onPage([bank, ...lines])];
  const doubt = (message: string, box: Box): Doubt => ({ reason: "handwritten_change", message, page, box });

  const print = reading.penMarks.length
    ? rows
        .flatMap((row) => row.tokens)
        .filter(({ box }) => read.some((each) => contains(each, centreOf(box))))
    : [];
  const marks = reading.penMarks.flatMap(({ shape, box }) => {
    if (shape === "stroke" && strikes(box, print)) return doubt("A pen has struck this through.", box);
    return shape !== "tick" && figures.some((figure) => touches(box, figure))
      ? doubt("A pen has marked this figure.", box)
      : [];
  });
  const remarks = cells.flatMap((cell) => {
    const tokens = cell.tokens.filter(({ word }) => word.handwritten);
    if (!tokens.length) return [];
    const [text, box] = [textOf(tokens), boxOf(tokens)];
    const isByFigure =
      hasDigit(text) &&
      !findDates(text).length &&
      figures.some((figure) => overlaps(grown(figure, REACH_X * size, REACH_Y * size), box));
    const warns = warnsOfInvoice(tokens, true) || mentions(tokens, "fault") || mentions(tokens, "complaint");
    return isByFigure || warns || hasMoney(tokens)
      ? doubt(`${quoted(tokens)} is written on it by hand.`, box)
      : [];
  });
  return [...marks, ...remarks.filter((remark) => !marks.some((mark) => overlaps(mark.box!, remark.box!)))];
}
