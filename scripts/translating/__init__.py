"""`scripts/texts`: keeps the PO catalogues in step with the source."""
