"use client";

import { Button, Group, NativeSelect, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { useRouter } from "next/navigation";
import { useRef, useTransition, type ChangeEvent, type ReactNode } from "react";
import { LoadingBar } from "@/app/components/link";
import { DOCUMENT_STATUSES } from "@/lib/dn-pipeline/pure";
import type { Search } from "@/lib/queries";

type Choice = { value: string; label: string };

const ANY: Choice = { value: "", label: "Any" };
const STATUSES: Choice[] = (
  ["needs_review", "posted", "reversed", "copy", "entered", "withdrawn", "rejected"] as const
).map((value) => ({ value, label: DOCUMENT_STATUSES[value] }));

interface Props {
  search: Search;
  maxLength: number;
  suppliers: Choice[];
  sites: Choice[];
}

export function SearchForm({ search, maxLength, suppliers, sites }: Props): ReactNode {
  const router = useRouter();
  const [isLoading, startTransition] = useTransition();

  const own = useRef<HTMLFormElement>(null);

  // The sidebar's link clears the URL without remounting this form, so clear the inputs by hand.
  const isBlank = !Object.values(search).some(Boolean);
  useDidUpdate(() => {
    if (isBlank) for (const input of own.current?.elements ?? []) (input as HTMLInputElement).value = "";
  }, [isBlank]);

  function find(form: HTMLFormElement | null): void {
    const given = [...new FormData(form ?? undefined)].filter(([, value]) => value) as string[][];
    startTransition(() => router.replace(`/search?${new URLSearchParams(given)}`));
  }
  const filter = (name: keyof Search, label: string): object => ({
    name,
    label,
    defaultValue: search[name],
    onChange: (event: ChangeEvent<HTMLInputElement>) => find(event.currentTarget.form),
  });
  return (
    <form
      ref={own}
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        find(event.currentTarget);
      }}
    >
      <Stack gap="sm">
        <Group gap="xs" wrap="nowrap">
          <TextInput
            name="q"
            type="search"
            aria-label="Number, order, supplier, site, date or any word"
            placeholder="Number, order or any word"
            defaultValue={search.q}
            maxLength={maxLength}
            autoFocus
            size="md"
            flex={1}
            leftSection={<IconSearch size={18} aria-hidden />}
          />
          <Button type="submit" size="md">
            Search
          </Button>
        </Group>
        <SimpleGrid cols={{ base: 2, md: 5 }} spacing="xs">
          {suppliers.length > 0 && (
            <NativeSelect {...filter("supplier", "Supplier")} data={[ANY, ...suppliers]} />
          )}
          <NativeSelect {...filter("site", "Site")} data={[ANY, ...sites]} />
          <TextInput {...filter("from", "Delivered from")} type="date" />
          <TextInput {...filter("to", "Delivered up to")} type="date" />
          <NativeSelect {...filter("status", "Status")} data={[ANY, ...STATUSES]} />
        </SimpleGrid>
      </Stack>
      {isLoading && <LoadingBar />}
    </form>
  );
}
