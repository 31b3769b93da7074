import { rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPipeline } from "@/lib/dn-pipeline/verify/check-pipeline";
import { runGoodsin } from "../../support/command";
import { startFirm } from "../../support/firm";

test("verify passes a sound store, and names each kind of damage to candidates and originals", async () => {
  const firm = await startFirm();
  const [posted, held] = await firm.take(await firm.newNote(), await firm.newNote({ date: null }));
  expect(await runGoodsin(["verify"], firm.env)).toMatchObject({ status: 0 });

  const damage = (collection, id, fields) => firm.superuser.collection(collection).update(id, fields);
  const [original] = await firm.rows("dn_originals");
  await damage("dn_batch_notes", posted.id, { stage: "needs_review" });
  await damage("dn_batch_notes", held.id, { stage: "posted" });
  await damage("dn_originals", original.id, { content: new File(["other"], "other.bin") });

  const { status, stdout } = await runGoodsin(["verify"], firm.env);
  expect(status).toBe(1);
  expect(stdout.trim().split("\n")).toEqual([
    `Note ${posted.number} is posted, but its candidate is not marked so.`,
    `Candidate ${held.number} is marked as posted, but has no delivery note.`,
    "The original of notes.pdf has been changed.",
  ]);

  await rm(join(firm.folder, "storage", "goodsin_dn_originals"), { recursive: true });
  expect(await checkPipeline(firm.store)).toContain("The original of notes.pdf is missing.");
});
