// The two ways for a block's code to leave its page: in a link, and into the scratch pad.

import { make } from "../../dom";
import type { PageSpec } from "../../wire";
import { copyText, onAction } from "../actions";
import type { Member } from "../block/chain";
import type { Notes } from "../block/notes";
import { uploadWarning, wholeCode } from "../export";
import { noting } from "../mishaps";
import { SITE } from "../spec";
import { say } from "../words";
import { fragmentFor, MAX_LINK_CHARACTERS, type Shared } from "./links";
import { addProgram, fragmentOf } from "./programs";

/** `describe` gives all but the code. */
export function mountSharing(
  root: HTMLElement,
  page: PageSpec,
  block: Member,
  notes: Notes,
  describe: () => Omit<Shared, "code">,
): void {
  const scratch = SITE + page.scratch;
  const linkToCode = async () =>
    scratch + (await fragmentFor({ ...describe(), code: wholeCode(block) }));

  onAction(root, "share", async () => {
    const link = linkToCode();
    const fitting = link.then((whole) => {
      if (whole.length > MAX_LINK_CHARACTERS)
        throw new Error(`the link has ${whole.length} characters`);
      return whole;
    });
    notes.hide("export");
    try {
      await copyText(fitting);
      notes.show("export", `${say("linkCopied")} ${uploadWarning(block)}`);
    } catch (error) {
      noting("copying a link")(error);
      const value = await link;
      if (value.length > MAX_LINK_CHARACTERS) {
        notes.show("export", say("linkTooLong", { limit: MAX_LINK_CHARACTERS }));
      } else {
        const field = make("textarea", { value, readOnly: true, title: say("linkByHand") });
        notes.show("export", say("linkByHand"), field);
        field.select();
      }
    }
  });

  onAction(root, "openInScratch", async () => {
    const id = await addProgram(describe(), wholeCode(block));
    // Where nothing can be stored, only the address outlives this page.
    location.assign(id ? scratch + fragmentOf(id) : await linkToCode());
  });
}
