"""The one error that building the site reports."""


class BuildError(Exception):
    """The site could not be built. The message says why, in words fit to show the user."""
