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

  // copyButton copies some text or, where that is refused, what an element shows.
  function copyButton(what, text, element) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "copy" });
    Object.assign(button, { textContent: "Copy", title: `Copy ${what}`, ariaLive: "polite" });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text());
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(element);
        const replace = (event) => {
          event.clipboardData.setData("text/plain", text());
          event.preventDefault();
        };
        addEventListener("copy", replace);
        button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
        removeEventListener("copy", replace);
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    return button;
  }

  function offerCopies() {
    for (const pre of document.querySelectorAll(".source > pre")) {
      pre.after(copyButton("this text", () => pre.textContent, pre));
    }
    for (const citation of document.querySelectorAll(".citation")) {
      citation.after(" ", copyButton("the citation", () => citation.textContent, citation));
    }
    for (const link of document.querySelectorAll(".card .self")) {
      link.after(copyButton("the link to this claim", () => link.href, link));
    }
  }

  // Not every browser lets the keyboard into a box that scrolls.
  function offerScrolling() {
    const scrolls = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2;
    for (const box of [...document.querySelectorAll("main pre, .table, .drawing")].filter(scrolls)) box.tabIndex = 0;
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
    offerScrolling();
  });
  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".tools").hidden = false;
    offerColours(document.querySelector(".colours"));
    offerCopies();
  });
  // The preview says this when it has put a new text in place.
  addEventListener("recount:replaced", () => {
    offerCopies();
    offerScrolling();
  });
})();
