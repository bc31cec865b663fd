"""Results as things to look at: phrases, tables, cards and charts."""
