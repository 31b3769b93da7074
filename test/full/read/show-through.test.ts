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

test("a large, faint word across the page is read at its slant", async () => {
  const draw = (pen) => {
    pen.translate(110, 330);
    pen.rotate(-0.5);
    Object.assign(pen, { fillStyle: "#d0d0d0", font: "70px Print", globalCompositeOperation: "multiply" });
    pen.fillText("VOID", 0, 0);
  };
  const { words } = (await read(notePicture({ draw }))).reading;
  expect(words).toContainEqual(expect.objectContaining({ text: "VOID", slanted: true }));
});
