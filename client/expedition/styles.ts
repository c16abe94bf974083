import devices from "./devices/devices.css?inline";
import expedition from "./expedition.css?inline";
import panel from "./panel.css?inline";

/** Once in the document, for as long as the page lives. */
export function addStyles(): void {
  document.head.append(Object.assign(document.createElement("style"), { textContent: expedition + panel + devices }));
}
