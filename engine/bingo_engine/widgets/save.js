/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const button = el.appendChild(document.createElement("button"));
  Object.assign(button, { type: "button", className: "jupyter-button", textContent: model.get("description") });
  button.addEventListener("click", () => model.send({}));
  model.on("msg:custom", ({ name, text }) => {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export default { render };
