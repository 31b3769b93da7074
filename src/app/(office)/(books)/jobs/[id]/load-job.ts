import { orNotFound, type PageInput } from "@/app/http/guard";
import { loadJobs, type JobLedger } from "@/lib/ledger";
import type { Person } from "@/lib/people";
import { jobQueryFor } from "@/lib/queries";
import { served } from "@/lib/served";
import { listQueryOf, type ListQuery } from "../../components/list-query";

/** A job that this person may not see is not found. */
export async function requireJob(
  input: PageInput<{ id: string }>,
  person: Person,
): Promise<ListQuery & { id: string; job: JobLedger }> {
  const [{ id }, list] = await Promise.all([input.params, listQueryOf(input)]);
  const { store } = served();
  const query = await orNotFound(jobQueryFor(store, person, id, list.filters.asOf));
  return { ...list, id, job: await orNotFound(loadJobs(store, query)) };
}

/** In an address, stands for the costs that have no cost code. No cost code has small letters. */
export const NO_CODE = "none";
