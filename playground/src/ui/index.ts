export { Button, Choice, Dialog, Panel, Tabs } from "./controls";
export { FileButton, decode, download, useDrop } from "./files";
export { type Format, type Reader, pack, readText, unpack } from "./formats";
export { Icon, type IconName } from "./Icon";
export { Notices, notify } from "./notices";
export { Await, Loading, Problem, messageOf } from "./states";
export { type Store, openStore } from "./store";
export { useNarrow } from "./useNarrow";
