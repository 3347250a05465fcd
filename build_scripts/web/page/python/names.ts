// Fetches a package's names for the editor, when it first asks for them.

import type { Download, Names } from "../../wire";
import { noting } from "../mishaps";
import { Downloads } from "../network/downloads";
import { gunzippedJson } from "../network/gzip";

/** A dead line must not be tried again at every key. */
const RETRY_MS = 30_000;

const fetched = new Map<string, Promise<unknown>>();

function once<Contents>(file: Download, read: (file: Download) => Promise<Contents>) {
  const giveUp = (error: unknown) => {
    setTimeout(() => fetched.delete(file.name), RETRY_MS);
    return noting("fetching names for the editor")(error);
  };
  if (!fetched.has(file.name)) fetched.set(file.name, read(file).catch(giveUp));
  return fetched.get(file.name) as Promise<Contents | undefined>;
}

const plainJson = async (file: Download): Promise<Record<string, Download>> =>
  new Response(await new Downloads().get(file)).json();

export async function namesOf(directory: Download, top: string): Promise<Names | undefined> {
  const files = await once(directory, plainJson);
  return (
    files && once(Object.hasOwn(files, top) ? files[top] : files.builtins, gunzippedJson<Names>)
  );
}
