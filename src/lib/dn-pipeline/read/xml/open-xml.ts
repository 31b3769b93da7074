import type { XmlDocument } from "../../model/xml-document";
import { cacheLast } from "../files/cache-last";
import { documentCacheKey, openDocument, type DocumentAddress } from "../files/document";
import { pagesOf, type DrawnRow } from "./page-rows";
import { readXml } from "./read-xml";

interface OpenXml {
  document: XmlDocument;
  pages: DrawnRow[][];
}

const cachedXml = cacheLast<OpenXml>();

export function openXml(address: DocumentAddress): Promise<OpenXml> {
  return cachedXml(documentCacheKey(address), async () => {
    const { document } = await readXml(await openDocument(address));
    return { document, pages: pagesOf(document) };
  });
}
