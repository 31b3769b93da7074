// Makes the files that the reading tests read.
import { randomUUID } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import { afterAll } from "vitest";
import { createReader } from "@/lib/dn-pipeline/read/reader-pool";
import { packagePath } from "@/lib/folders";

GlobalFonts.registerFromPath(
  packagePath("node_modules/pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf"),
  "Print",
);

/** Text and its place, in points from the top left of an A5 page on its side. */
export const NOTE = [
  ["Harlow Aggregates Ltd", 40, 50],
  ["Quarry Lane, Harlow, Essex", 40, 68],
  ["Delivery note DN-204518", 380, 50],
  ["Date 03/11/2026", 380, 68],
  ["Your order 4500917", 380, 86],
  ["Description", 40, 140],
  ["Quantity", 380, 140],
  ["Unit", 480, 140],
  ...[
    ["Sharp sand, washed", "19.42"],
    ["Dense concrete block", "360"],
    ["Road plate with handles", "1"],
    ["General purpose cement", "48"],
  ].flatMap(([goods, quantity], row) => [
    [goods, 40, 170 + row * 28],
    [quantity, 390, 170 + row * 28],
    ["each", 480, 170 + row * 28],
  ]),
  ["Received in good condition by the customer", 40, 340],
];
const [WIDTH, HEIGHT] = [595, 420];

/** A reader, and a place to put files for it. Both are gone after the tests. */
export function startReader(options?) {
  const folder = mkdtempSync(join(tmpdir(), "goodsin-read-"));
  const reader = createReader(options);
  afterAll(async () => {
    await reader.close();
    await rm(folder, { recursive: true });
  });
  const save = (bytes, name = "note") => {
    const path = join(folder, randomUUID());
    writeFileSync(path, bytes);
    return { path, name };
  };
  const read = (bytes, request = {}) =>
    reader.readPage({ file: save(bytes), document: 0, index: 0, ...request });
  return { reader, folder, save, read };
}

export const samplePath = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));

/** `change` gets each page, and may draw on it. PDF's y runs upwards, which `up` converts to. */
export async function notePdf({ pages = 1, change = () => {}, text = {} } = {}) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (let index = 0; index < pages; index++) {
    const page = pdf.addPage([WIDTH, HEIGHT]);
    for (const [words, x, y] of [...NOTE, [`Sheet${index + 1}`, 480, 380]]) {
      page.drawText(words, { x, y: up(y), size: 11, font, ...text });
    }
    await change(page, pdf, index);
  }
  return pdf.save();
}

export const up = (y) => HEIGHT - y;

/** The note as a PNG at 180 dpi. `draw` works in points, after the print. */
export function notePicture({ draw = () => {}, paper = "white", ink = "#111", scale = 2.5 } = {}) {
  const canvas = createCanvas(WIDTH * scale, HEIGHT * scale);
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.fillStyle = paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: ink, strokeStyle: ink, font: "11px Print", lineWidth: 0.7 });
  for (const [words, x, y] of NOTE) pen.fillText(words, x, y);
  for (let row = 0; row < 5; row++)
    for (const [x, width] of [
      [32, 340],
      [372, 100],
      [472, 80],
    ])
      pen.strokeRect(x, 124 + row * 28, width, 28);
  draw(pen);
  return canvas.toBuffer("image/png");
}

/** The note as a scanner saves it. `change` gets each page. */
export async function scanPdf({ pages = 1, change = () => {} } = {}) {
  const pdf = await PDFDocument.create();
  const image = await pdf.embedPng(notePicture());
  for (let index = 0; index < pages; index++) {
    const page = pdf.addPage([WIDTH, HEIGHT]);
    page.drawImage(image, { width: WIDTH, height: HEIGHT });
    change(page);
  }
  return pdf.save();
}

export function line(pen, colour, ...points) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1.1, lineCap: "round", lineJoin: "round" });
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

export function message(...parts) {
  const body = parts.map(
    ({ name, bytes, type = "application/octet-stream", inline = false }) =>
      `--cut\r\nContent-Type: ${type}\r\nContent-Disposition: ${inline ? "inline" : "attachment"}; filename="${name}"\r\n` +
      `Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(bytes).toString("base64").replace(/.{76}/g, "$&\r\n")}\r\n`,
  );
  const head =
    'From: yard@example.com\r\nSubject: Notes\r\nMIME-Version: 1.0\r\nContent-Type: multipart/mixed; boundary="cut"\r\n\r\n';
  return Buffer.from(
    `${head}--cut\r\nContent-Type: text/plain\r\n\r\nAs promised.\r\n${body.join("")}--cut--\r\n`,
  );
}

export const textsOf = ({ reading }) => reading.words.map(({ text }) => text);
export const wordIn = ({ reading }, wanted) => reading.words.find(({ text }) => text === wanted);
