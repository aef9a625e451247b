// A browser refuses modules to a page that is opened from disk, so there the site is one plain script.

const script = document.createElement("script");
if (location.protocol === "file:") {
  script.src = "from-disk.js";
} else {
  script.type = "module";
  script.src = "main.js";
}
document.head.append(script);
