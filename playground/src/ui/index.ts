export { Button, Choice, Dialog, Panel, Tabs } from "./controls";
export { FileButton, decode, download, useDrop } from "./files";
export { Icon, type IconName } from "./Icon";
export { Notices, notify } from "./notices";
export { Await, Loading, Problem, messageOf } from "./states";
export { openStore } from "./store";
export { useNarrow } from "./useNarrow";
