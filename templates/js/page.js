// Comforts only: every page reads, and every claim opens, without this script.
(() => {
  "use strict";

  // Storage may be refused, as it is in some browsers for pages opened from a file.
  const remember = (action) => {
    try {
      return action(localStorage);
    } catch {
      return null;
    }
  };
  const root = document.documentElement;
  root.dataset.colours = remember((s) => s.getItem("recount-colours")) ?? "auto";

  function offerColours(button) {
    const choices = ["auto", "light", "dark"];
    const label = () => {
      const choice = root.dataset.colours;
      button.textContent = { light: "Light", dark: "Dark" }[choice] ?? "Theme";
      button.title = button.ariaLabel = `Theme: ${choice}`;
    };
    button.addEventListener("click", () => {
      root.dataset.colours = choices[(choices.indexOf(root.dataset.colours) + 1) % choices.length];
      remember((s) => s.setItem("recount-colours", root.dataset.colours));
      label();
    });
    label();
  }

  function offerCopy(source) {
    const pre = source.querySelector("pre");
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy", textContent: "Copy" });
    button.ariaLive = "polite";
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(pre.textContent);
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(pre);
        button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    source.append(button);
  }

  // reveal unfolds what the address points at.
  function reveal() {
    const target = document.querySelector(":target");
    if (!target) return;
    const folded = target.closest("details:not([open])");
    for (let d = folded; d; d = d.parentElement.closest("details")) d.open = true;
    if (folded) target.scrollIntoView();
    target.querySelector(":scope > .fold")?.setAttribute("open", "");
  }

  // followReading marks in the contents the section that is being read.
  function followReading(contents) {
    const sections = [...contents.querySelectorAll(".sections a")]
      .map((link) => ({ link, heading: document.getElementById(decodeURIComponent(link.hash.slice(1))) }))
      .filter((section) => section.heading);
    let current;
    const update = () => {
      const now = sections.findLast((s) => s.heading.offsetParent && s.heading.getBoundingClientRect().top < innerHeight / 3);
      current?.link.removeAttribute("aria-current");
      now?.link.setAttribute("aria-current", "location");
      current = now;
    };
    addEventListener("scroll", update, { passive: true });
    update();
    const page = contents.querySelector("[aria-current=page]");
    if (page && page.parentElement.offsetTop + page.parentElement.offsetHeight > contents.clientHeight) {
      contents.scrollTop = page.offsetTop - contents.clientHeight / 4;
    }
  }

  addEventListener("click", ({ target }) => {
    if (target.closest("a")) {
      target.closest(":popover-open")?.hidePopover();
    } else if (getSelection().isCollapsed) {
      target.closest(".said")?.parentElement.querySelector(":scope > .tied > .mark")?.click();
    }
  });

  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = document.querySelectorAll("details:not([open])");
    for (const details of unfolded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
  });

  addEventListener("hashchange", reveal);
  addEventListener("load", () => {
    reveal();
    // Not every browser lets the keyboard into a box that scrolls.
    const boxes = [...document.querySelectorAll("main pre, .table")];
    for (const box of boxes.filter((b) => b.scrollWidth > b.clientWidth || b.scrollHeight > b.clientHeight + 2)) box.tabIndex = 0;
  });
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".tools").hidden = false;
    offerColours(document.querySelector(".colours"));
    document.querySelectorAll(".source").forEach(offerCopy);
    followReading(document.querySelector(".contents"));
  });
})();
