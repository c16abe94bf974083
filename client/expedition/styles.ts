import { addStyles } from "../ui/lazy";
import devices from "./devices/devices.css?inline";
import expedition from "./expedition.css?inline";
import panel from "./panel.css?inline";

addStyles(expedition, panel, devices);
