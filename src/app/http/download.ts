import { create as contentDisposition } from "content-disposition";

interface File {
  name: string;
  mimeType: string;
  body: string | Uint8Array | ReadableStream<Uint8Array>;
}

/** Always saved and never shown, so that nothing in a stranger's file can run as one of goodsin's pages. */
export function download({ name, mimeType, body }: File): Response {
  const plainName = name.replace(/[\p{Cs}\p{Cc}\p{Cf}/\\]/gu, "_");
  return new Response(body as BodyInit, {
    headers: { "content-type": mimeType, "content-disposition": contentDisposition(plainName) },
  });
}
