import { IconBulb } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/app/components/action-button";
import { DataTable } from "@/app/components/data-table";
import { TextLink } from "@/app/components/link";
import { Page } from "@/app/components/page-body";
import { Pager } from "@/app/components/pager";
import { EmptyState } from "@/app/components/states";
import { Timestamp } from "@/app/components/values";
import { pageNumber, queryOf, requirePerson, type PageInput } from "@/app/http/guard";
import { idsOf, loadMasterData } from "@/lib/ledger";
import { describeLesson, listLessons, receiptIdsOf } from "@/lib/queries";
import { served } from "@/lib/served";
import { withTitle } from "../../components/document-title";
import { EditLesson } from "./edit-lesson";

const PAGE_ROWS = 50;

async function LessonsPage(input: PageInput): Promise<ReactNode> {
  await requirePerson("office");
  const { store } = served();
  const query = await queryOf(input);
  const page = pageNumber(query.page);
  const [{ suppliers }, all] = await Promise.all([loadMasterData(store), listLessons(store)]);
  const names = new Map(suppliers.flatMap((each) => idsOf(each).map((id) => [id, each.name])));
  const lessons = all.filter(
    ({ supplier }) => !query.supplier || names.get(supplier) === names.get(query.supplier),
  );
  const rows = lessons.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
  const receiptIds = await receiptIdsOf(
    store,
    rows.map(({ candidate }) => candidate),
  );

  return (
    <Page
      title={query.supplier ? `Rules for ${names.get(query.supplier) ?? "one supplier"}` : "Supplier rules"}
      description="What goodsin has learnt from the notes that people posted, so that it does not ask the same thing twice."
      back={query.supplier ? { href: "/lessons", label: "All rules" } : undefined}
    >
      {rows.length === 0 ? (
        <EmptyState icon={<IconBulb />} title="No rules yet">
          When you correct a note and post it, goodsin remembers what you told it about the supplier: another
          name, what they call an item, or where they print a figure.
        </EmptyState>
      ) : (
        <DataTable
          label="Supplier rules"
          rows={rows}
          rowKey={({ id }) => id}
          columns={[
            {
              title: "Supplier",
              cell: ({ supplier }) => (
                <TextLink href={`/lessons?supplier=${supplier}`}>{names.get(supplier) ?? "–"}</TextLink>
              ),
            },
            { title: "Rule", cell: ({ lesson }) => describeLesson(lesson) },
            { title: "Added by", cell: ({ taughtBy }) => taughtBy },
            { title: "When", cell: ({ updated }) => <Timestamp value={updated} ago /> },
            {
              title: "From",
              cell: ({ candidate }) =>
                receiptIds.has(candidate) && (
                  <TextLink href={`/receipts/${receiptIds.get(candidate)}`}>This note</TextLink>
                ),
            },
            {
              title: "Edit",
              untitled: true,
              right: true,
              cell: ({ id, lesson }) => (
                <EditLesson id={id} lesson={lesson} sentence={describeLesson(lesson)} />
              ),
            },
            {
              title: "Remove",
              untitled: true,
              right: true,
              cell: ({ id, lesson }) => (
                <ActionButton
                  path={`/api/lessons/${id}`}
                  method="DELETE"
                  aria-label={`Remove: ${describeLesson(lesson)}`}
                  confirm={{
                    question: "Remove this rule?",
                    consequence: `${describeLesson(lesson)} Notes that are waiting for review are checked again without it. Posted notes stay as they are, and you are told which to check.`,
                  }}
                >
                  Remove
                </ActionButton>
              ),
            },
          ]}
        />
      )}
      <Pager page={page} hasMore={lessons.length > page * PAGE_ROWS} />
    </Page>
  );
}

export default withTitle("Supplier rules", LessonsPage);
