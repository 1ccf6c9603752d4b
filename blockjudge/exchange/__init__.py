"""Import ratings from elsewhere, and export questionnaires and the files for a paper."""
