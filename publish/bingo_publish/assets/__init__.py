"""The files that a browser loads beside the pages: scripts, fonts, Python and their licences."""
