// Reads a file that the reader has chosen, or says why not.

import { noting } from "../mishaps";
import { megabytes, say } from "../words";
import type { Notes } from "./notes";

const MAX_UPLOAD_BYTES = 20 * 2 ** 20;

/** `taken` has the names that it must not replace. */
export async function readUpload(file: File, taken: string[], notes: Notes) {
  const refuse = (why: string) => void notes.show("upload", why);
  if (file.size > MAX_UPLOAD_BYTES) {
    const limit = MAX_UPLOAD_BYTES / 2 ** 20;
    return refuse(say("tooLarge", { size: megabytes(file.size), limit }));
  }
  if (taken.includes(file.name)) return refuse(say("nameTaken", { name: file.name }));
  const bytes = await file.arrayBuffer().catch(noting("reading an upload"));
  if (!bytes) return refuse(say("unreadable"));
  notes.hide("upload");
  return new Uint8Array(bytes);
}
