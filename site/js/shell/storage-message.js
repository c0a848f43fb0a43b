// The message above every view that says when the visitor's changes are not being saved.

import { onStorageTrouble, storageTrouble } from "../storage/store.js";
import { byId } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";

const MESSAGES = {
  full:
    "This browser’s storage is full, so your changes last only until you close this tab." +
    " Under Boards, save a backup, and erase some deleted boards to make room.",
  off:
    "This browser’s storage is turned off, so your changes last only until you leave this page." +
    " Allow site data, or save a backup under Boards.",
  newer:
    "A newer version of Unjumble has saved something here. It is left as it is, and changes to it are not saved." +
    " Reload the page to update.",
};

/** Returns what to tell the visitor about saving, or "" if all is well. */
export function storageMessage() {
  const trouble = storageTrouble();
  return trouble ? MESSAGES[trouble] : "";
}

/** Keeps the message up to date from now on. */
export function watchStorage() {
  let said = "";
  function draw() {
    // A notice that has been closed stays so, though every later key fails to be saved too.
    if (said !== storageMessage()) showNotice(byId("storage-message"), storageMessage());
    said = storageMessage();
  }
  onStorageTrouble(draw);
  draw();
}
