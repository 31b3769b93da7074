import { expect, test } from "vitest";
import { rereadCandidate } from "@/lib/dn-pipeline/review/retry";
import { GoodsinError } from "@/lib/errors";
import { notePicture } from "../../store/read/files";
import { CLERK, startFirm } from "../../support/firm";

const firm = await startFirm();
const pageOf = async (batch) => (await firm.rows("dn_pages", "batch = {:batch}", { batch }))[0];
let serial = 0;
const newPhoto = () => ({
  "note.png": notePicture({ draw: (pen) => pen.fillText(`Bay ${++serial}`, 40, 380) }),
});

/** Settles with a new worker, and returns how many pages went through OCR. `change` alters each result. */
async function countOcr(change = (read) => read) {
  let count = 0;
  function readPage({ insteadOfOcr = (ocr) => ocr(), ...request }) {
    const counted = (ocr) => async () => change(await ocr(), ++count);
    return firm.reader.readPage({
      ...request,
      insteadOfOcr: (ocr, isUpToDate) => insteadOfOcr(counted(ocr), isUpToDate),
    });
  }
  await firm.newWorker(firm.store, { readPage }).settle();
  return count;
}

test("a photo that is sent twice at once, and again later, is read once, and each file has its own outcome", async () => {
  const photo = newPhoto();
  const batches = [await firm.sendFiles(photo), await firm.sendFiles(photo)];
  expect(await countOcr()).toBe(1);
  batches.push(await firm.sendFiles(photo));
  expect(await countOcr()).toBe(0);

  const { reading } = await pageOf(batches[0]);
  const notes = (await Promise.all(batches.map(firm.candidatesOf))).flat();
  expect(notes.map(({ number }) => number)).toEqual(Array(3).fill("DN-204518"));
  for (const batch of batches)
    expect(await pageOf(batch)).toMatchObject({ reading, picture: expect.stringContaining(".jpg") });

  await rereadCandidate(firm.store, CLERK, notes[2].id);
  expect(await countOcr()).toBe(1);
});

test.each([
  ["by another version", ({ reading }) => ({ reading: { ...reading, readerVersion: undefined } })],
  ["before the models came", ({ reading }) => ({ reading: { ...reading, source: "single_reader" } })],
  ["with a picture that is cut short", ({ picture }) => ({ picture: picture.subarray(0, 1000) })],
])("a photo that was read %s is read again", async (_, changes) => {
  const photo = newPhoto();
  await firm.sendFiles(photo);
  await countOcr((read) => ({ ...read, ...changes(read) }));
  await firm.sendFiles(photo);
  expect(await countOcr()).toBe(1);
});

test("a reader's crash on bytes that two files share is retried for both", async () => {
  const photo = newPhoto();
  const batches = [await firm.sendFiles(photo), await firm.sendFiles(photo)];
  const crashOnce = (read, count) =>
    count === 1 ? Promise.reject(new GoodsinError("reader_crashed", "It was killed.")) : read;
  expect(await countOcr(crashOnce)).toBe(2);
  expect(await Promise.all(batches.map(pageOf))).toMatchObject([{ stage: "read" }, { stage: "read" }]);
});
