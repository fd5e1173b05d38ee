// Line icons, each one path on a grid of 24.

import { svg } from "../dom.js";

const PATHS = {
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  sound: "M3 9.5v5h3.5l5 4v-13l-5 4zM15 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M3 9.5v5h3.5l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
  tip: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4 3 4.5M17 6h3c0 3-1 4-3 4.5M12 14v6M8 20h8",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  first: "M6 5v14M18 6l-8 6 8 6",
  last: "M18 5v14M6 6l8 6-8 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  file: "M6 3h8l4 4v14H6zM10.5 11l4 2.5-4 2.5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  review: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.2-5.6 3.2 1.2-6.4L3 9.7l6.2-.8z",
  flame: "M13 2c1 5-3 6-3 10-1.5-.5-2.5-2-2.5-3.5C6 10 5 12.5 5 15a7 7 0 0014 0c0-5-3-6-6-13z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  menu: "M4 7h16M4 12h16M4 17h16",
  retry: "M4 4v6h6M4.5 10A8 8 0 114 14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  check: "M5 13l4 4L19 7",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
};

export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
