/** The namespaces of UBL 2, the Cross Industry Invoice, ZUGFeRD 1.0 and Peppol's envelope. */
export const KNOWN_NAMESPACES =
  /urn:oasis:names:specification:ubl:schema:xsd:|urn:un:unece:uncefact:data:standard:|urn:ferd:CrossIndustryDocument:|cefact\/namespaces\/StandardBusinessDocumentHeader/;

/** Whether a file opens with a tag and names a known namespace. Other XML, however large, is never parsed. */
export function mayBeXmlDocument(latin1: string): boolean {
  // Without its zeros and its byte order mark, the ASCII in UTF-16 reads as it does in any other encoding.
  const start = latin1.replaceAll("\0", "");
  return /^(\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)?\s*</.test(start) && KNOWN_NAMESPACES.test(start);
}
