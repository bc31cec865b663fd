// The editor of a Python box. It is large, so boxes.js fetches it only when a box comes near the view.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--bingo-lines)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--bingo-marks)" },
  { tag: tags.string, color: "var(--bingo-money)" },
  { tag: tags.comment, color: "var(--bingo-muted)", fontStyle: "italic" },
]);

/**
 * Tab is left to the browser, so that the keyboard is never trapped here.
 * @param {string} source
 * @param {{run: () => void, changed: (source: string) => void}} actions
 */
export function editor(source, { run, changed }) {
  const running = ["Mod-Enter", "Shift-Enter"].map((key) => ({ key, run: () => (run(), true) }));
  return new EditorView({
    doc: source,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(colours),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([...running, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Python program" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
    ],
  });
}
