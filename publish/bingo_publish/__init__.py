"""What turns the chapters into a live static site. See docs/publishing.md."""
