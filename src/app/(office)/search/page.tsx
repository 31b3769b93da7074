import { Text } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import { pageNumber, queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { loadMasterData } from "@/lib/ledger";
import { isOffice, maySeeSite } from "@/lib/people/pure";
import { findNotes, MAX_QUERY_LENGTH, searchSchema, searchTerms } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../components/document-title";
import { SearchResultTable } from "./result-table";
import { SearchForm } from "./search-form";

const choices = (rows: { id: string; name: string }[]): { value: string; label: string }[] =>
  rows.map(({ id, name }) => ({ value: id, label: name }));

async function SearchPage(input: PageInput): Promise<ReactNode> {
  const person = await requirePerson("staff");
  const query = await queryOf(input);
  const search = searchSchema.parse(query);
  const page = pageNumber(query.page);
  const { store } = served();
  const [{ suppliers, sites }, { hits, hasMore, isExactMatch }] = await Promise.all([
    loadMasterData(store),
    findNotes(store, person, search, page),
  ]);
  const { words, ...asked } = search;
  const wider = Object.entries({ ...asked, words: "1" }).filter(([, value]) => value);
  const isNarrowed = page > 1 || Object.values(search).some(Boolean);
  return (
    <Page
      title="Search"
      description="Any note, by its number, order, supplier, site or date, or by any word on its pages."
    >
      <SearchForm
        search={search}
        maxLength={MAX_QUERY_LENGTH}
        suppliers={isOffice(person) ? choices(suppliers) : []}
        sites={choices(sites.filter(({ id }) => maySeeSite(person, id)))}
      />
      {isExactMatch && (
        <Text size="sm" c="dimmed" mb={-8}>
          These have “{search.q}” as their number, order, site or day.{" "}
          <TextLink href={`/search?${new URLSearchParams(wider)}`}>Look for it anywhere on a page</TextLink>
        </Text>
      )}
      {hits.length > 0 ? (
        <SearchResultTable hits={hits} mayReview={isOffice(person)} words={searchTerms(search.q)} />
      ) : (
        <EmptyState icon={<IconSearch />} title={isNarrowed ? "No note matches" : "There are no notes yet"}>
          {isNarrowed
            ? "Try fewer words, a part of the number, or fewer filters."
            : "A note can be found as soon as it is read."}
        </EmptyState>
      )}
      <Pager page={page} hasMore={hasMore} />
    </Page>
  );
}

export default withTitle("Search", SearchPage);
