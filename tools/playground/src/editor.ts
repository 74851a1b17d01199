// The text editor. Each file keeps its own cursor and history of changes.

import { autocompletion, completeAnyWord } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { colours, languageOf } from "./language";
import type { Problem } from "./problems";

const BYTE_ORDER_MARK = /^\uFEFF/;

/** lolrun counts columns in characters, and the editor in UTF-16 units. */
function rangeOf(text: Text, place: NonNullable<Problem["place"]>): { from: number; to: number } {
  const line = text.line(Math.max(1, Math.min(place.line, text.lines)));
  const characters = [...line.text];
  const offset = (count: number) => line.from + characters.slice(0, count).join("").length;
  return { from: offset(place.column - 1), to: offset(place.column - 1 + place.length) };
}

export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private path?: string;

  constructor(
    parent: HTMLElement,
    private readonly onChange: (path: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  private newState(path: string, doc: string): EditorState {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      autocompletion({ override: [completeAnyWord], activateOnTyping: false }),
      // Ctrl+Enter is the page's, and runs the script. Dropped files are the page's too.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.domEventHandlers({ drop: (drop) => Boolean(drop.dataTransfer?.files.length) }),
      EditorView.lineWrapping,
      colours,
      languageOf(path),
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.onChange(path, state.doc.toString())),
    ];
    return EditorState.create({ doc, extensions });
  }

  show(path: string, contents: string): void {
    if (this.path !== undefined) {
      this.states.set(this.path, this.view.state);
    }
    const text = contents.replace(BYTE_ORDER_MARK, "");
    const kept = this.states.get(path);
    this.path = path;
    this.view.setState(kept?.doc.eq(kept.toText(text)) ? kept : this.newState(path, text));
    this.view.dispatch({ scrollIntoView: true });
  }

  forgetFiles(): void {
    this.states.clear();
    this.path = undefined;
  }

  mark(problems: Problem[]): void {
    const { state } = this.view;
    const marks = problems.flatMap(({ severity, message, place }): Diagnostic[] =>
      place && place.path === this.path ? [{ severity, message, ...rangeOf(state.doc, place) }] : [],
    );
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(place: NonNullable<Problem["place"]>): void {
    const { from, to } = rangeOf(this.view.state.doc, place);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }
}
