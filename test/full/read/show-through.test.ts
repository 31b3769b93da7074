import sharp from "sharp";
import { expect, test } from "vitest";
import { line, notePicture, startReader, textsOf } from "../../store/read/files";

const { read } = startReader();

test("show-through that can be read in a mirror is blank, unless something is written over it", async () => {
  const back = (draw) =>
    sharp(notePicture({ ink: "#b4b4b4", draw }))
      .flop()
      .blur(0.6)
      .jpeg()
      .toBuffer();
  expect((await read(await back())).reading).toMatchObject({ words: [], unread: [] });
  const ringed = (pen) => line(pen, "navy", [200, 300], [210, 285], [220, 300], [200, 294], [222, 292]);
  expect((await read(await back(ringed))).reading.words).not.toEqual([]);
});

test("print as faint as that is read where it runs the right way", async () => {
  expect(textsOf(await read(notePicture({ ink: "#b4b4b4" })))).toContain("DN-204518");
});
