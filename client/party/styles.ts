// Imported for its effect: the party's styles are in the document for as long as the page lives.
import { addStyles } from "../ui/lazy";
import css from "./party.css?inline";

addStyles(css);
