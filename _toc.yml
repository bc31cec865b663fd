format: jb-book
root: book/welcome
parts:
  - caption: One card
    numbered: 1
    chapters:
      - file: book/one-card/the-game
      - file: book/one-card/free-cell
      - file: book/one-card/marks
      - file: book/one-card/at-least-one
      - file: book/one-card/exact-lines
      - file: book/one-card/eleven-lines
      - file: book/one-card/paytable
