const PATHS = {
  play: "M7,4L20,12L7,20Z",
  pause: "M8,5V19M16,5V19",
  replay: "M4,4V10H10M4.5,10A8,8 0 1 1 6,17.5",
  dice: "M7,4H17Q20,4 20,7V17Q20,20 17,20H7Q4,20 4,17V7Q4,4 7,4ZM8.5,8.5h0M12,12h0M15.5,15.5h0",
  close: "M6,6L18,18M18,6L6,18",
  next: "M4,12H20M14,6L20,12L14,18",
  previous: "M20,12H4M10,6L4,12L10,18",
  check: "M4,13L10,19L20,6",
  plus: "M12,5V19M5,12H19",
  coin: "M3,12a9,9 0 1 0 18,0a9,9 0 1 0 -18,0M12,8L15,12L12,16L9,12Z",
  download: "M12,4V15M7,11L12,16L17,11M5,20H19",
  heart: "M12,20C-2,11 6,0 12,8C18,0 26,11 12,20Z",
  gem: "M7,4H17L21,10L12,21L3,10ZM3,10H21",
  bolt: "M14,3L5,14H11L10,21L19,10H13Z",
  speech: "M6,4H18Q21,4 21,7V13Q21,16 18,16H12L7,21V16H6Q3,16 3,13V7Q3,4 6,4Z",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
