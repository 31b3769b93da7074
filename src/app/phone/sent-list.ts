/** What became of the sender's notes. The latest answer is kept, to be shown with no signal. */
import type { PhoneUpload } from "@/lib/queries";
import { fetchAndSave, loadSavedAnswer, NOTES_PATH, openCache, saveAnswer } from "./offline-copy";

export interface SentList {
  senderKey: string;
  uploads: PhoneUpload[];
}

export const loadSavedList = (): Promise<SentList | null> => loadSavedAnswer(NOTES_PATH);

export const fetchSentList = (): Promise<SentList | null> => fetchAndSave<SentList>(NOTES_PATH, "uploads");

/** Adds an upload that goodsin has just acknowledged, in case the signal goes before the list is fetched again. */
export async function addToSavedList(senderKey: string, id: string, photoCount: number): Promise<void> {
  const saved = await loadSavedList();
  const earlier = saved?.senderKey === senderKey ? saved.uploads.filter((upload) => upload.id !== id) : [];
  const created = new Date().toISOString();
  const upload = { id, created, isBeingRead: true, photoCount, refusals: [], notes: [] };
  await saveAnswer(await openCache(), NOTES_PATH, { senderKey, uploads: [upload, ...earlier] });
}
