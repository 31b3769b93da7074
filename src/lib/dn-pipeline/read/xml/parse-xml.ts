// The one file that knows the XML parser. It is libxml2 as WebAssembly, which has no files and no network.
import type { XmlElement } from "libxml2-wasm";
import type { FileSource } from "../files/file-source";
import * as refusals from "../files/refusals";
import { MAX_XML_BYTES, MAX_XML_DEPTH, MAX_XML_ELEMENTS } from "../limits";

export interface XmlNode {
  /** Without its prefix. */
  name: string;
  namespace: string;
  attributes: Map<string, string>;
  /** Empty for an element that holds others. */
  text: string;
  children: XmlNode[];
}

/** The root element. Below it, an element is left out with all that it holds unless `namespaces` matches its own. */
export async function parseXml(content: FileSource, namespaces: RegExp): Promise<XmlNode> {
  const { name } = content;
  if (content.sizeBytes > MAX_XML_BYTES) throw refusals.xmlTooLarge(name);
  const libxml = await import("libxml2-wasm");
  let elementCount = 0;

  function toNode(element: XmlElement, depth: number): XmlNode {
    if (depth > MAX_XML_DEPTH) throw refusals.xmlTooDeep(name);
    const children: XmlNode[] = [];
    let isLeaf = true;
    for (let child = element.firstChild; child; child = child.next) {
      if (!(child instanceof libxml.XmlElement)) continue;
      if (++elementCount > MAX_XML_ELEMENTS) throw refusals.tooManyElements(name);
      isLeaf = false;
      const node = toNode(child, depth + 1);
      if (namespaces.test(node.namespace)) children.push(node);
    }
    return {
      name: element.name,
      namespace: element.namespaceUri,
      attributes: new Map(element.attrs.map((attribute) => [attribute.name, attribute.value])),
      text: isLeaf ? element.content : "",
      children,
    };
  }

  const { XML_PARSE_NO_XXE, XML_PARSE_NOBLANKS, XML_PARSE_HUGE } = libxml.ParseOption;
  let document: InstanceType<typeof libxml.XmlDocument> | undefined;
  try {
    // Without HUGE, libxml2 refuses an embedded PDF of over 7 MB. Our own limits apply instead.
    const option = XML_PARSE_NO_XXE | XML_PARSE_NOBLANKS | XML_PARSE_HUGE;
    document = libxml.XmlDocument.fromBuffer(content.read(), { option });
    if (document.dtd) throw refusals.xmlWithDoctype(name);
    return toNode(document.root, 1);
  } catch (error) {
    if (!(error instanceof libxml.XmlParseError)) throw error;
    const { message = error.message, line = 1 } = error.details[0] ?? {};
    if (message.startsWith("Excessive depth")) throw refusals.xmlTooDeep(name);
    throw refusals.faultyXml(name, `line ${line}: ${message.trim()}`);
  } finally {
    document?.dispose();
  }
}
