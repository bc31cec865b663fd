"""The Python that runs in the reader's browser, beside the engine."""
