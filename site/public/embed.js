// Sizes every Candlemark frame on the page to fit what it shows.
(() => {
  const embeds = new URL("/embed/", document.currentScript.src).href;
  const ours = () =>
    [...document.querySelectorAll("iframe")].filter((f) => f.src.startsWith(embeds));
  addEventListener("message", ({ data, source }) => {
    if (data?.message !== "height" || !(data.value > 0)) return;
    // A sandboxed frame has no origin, so it is known by its window.
    const frame = ours().find((f) => f.contentWindow === source);
    if (frame) frame.style.height = `${Math.min(data.value, 20000)}px`;
  });
  // Some frames may have loaded before this did.
  for (const frame of ours()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
})();
