import { orNotFound, requirePerson, type PageInput } from "@/app/http/guard";
import { loadJobs, type JobLedger } from "@/lib/ledger";
import type { Person } from "@/lib/people";
import { jobQueryFor } from "@/lib/queries";
import { served } from "@/lib/served";
import { listQueryOf, type ListQuery } from "../../components/list-query";

/** The guard of a job's pages. A job that this person may not see is not found. */
export async function requireJob(
  input: PageInput<{ id: string }>,
): Promise<ListQuery & { id: string; person: Person; job: JobLedger }> {
  const person = await requirePerson("costs");
  const [{ id }, list] = await Promise.all([input.params, listQueryOf(input)]);
  const { store } = served();
  const query = await orNotFound(jobQueryFor(store, person, id, list.filters.asOf));
  return { ...list, id, person, job: await orNotFound(loadJobs(store, query)) };
}

/** In an address, stands for the costs that have no cost code. No cost code has small letters. */
export const NO_CODE = "none";
