import { expect, test } from "vitest";
import model from "@/lib/dn-pipeline/extract/unexplained/classifier/model.json";
import { fit } from "../../../scripts/train/fit";
import { heldOutLines, trainingLines } from "../../../scripts/train/lines";
import { GOODS, HEAD, page, read, worriesOf } from "../../pure/extract/paper";

test("the classifier of remarks is what `npm run train` makes of its lines", () =>
  expect(JSON.stringify(fit(trainingLines())) === JSON.stringify(model)).toBe(true));

test("no line that is held out is trained on", () => {
  const trained = new Set(trainingLines().map(({ text }) => text.toLowerCase()));
  expect(heldOutLines().filter(({ text }) => trained.has(text.toLowerCase()))).toEqual([]);
});

// docs/figures.md gives these counts.
test("of the lines that are held out, so many post when printed under a note's goods", () => {
  const posted = heldOutLines().filter(
    ({ text }) => !worriesOf(read(page(`${HEAD}${GOODS}\n\n${text}\n\n\n\n\n\nReceived by:\n`))).length,
  );
  const remarks = posted.filter(({ isRemark }) => isRemark);
  expect({ remarks: remarks.length, harmless: posted.length - remarks.length }).toEqual({
    remarks: 22,
    harmless: 433,
  });
});
