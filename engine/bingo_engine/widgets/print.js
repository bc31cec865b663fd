/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const button = el.appendChild(document.createElement("button"));
  Object.assign(button, { type: "button", className: "jupyter-button mod-primary" });
  button.textContent = model.get("description");
  const link = Object.assign(document.createElement("a"), { target: "_blank", textContent: "Open the cards" });
  let asked = false;
  button.addEventListener("click", () => {
    asked = true;
    link.remove();
    model.send({});
  });
  model.on("msg:custom", ({ text }) => {
    if (!asked) return; // Another view of this widget was clicked.
    asked = false;
    link.href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    // A browser may block a tab that opens a while after the click.
    if (!open(link.href)) el.appendChild(link).focus();
  });
}

export default { render };
