// Imported for its effect: the party's styles are in the document for as long as the page lives.
import css from "./party.css?inline";

document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
