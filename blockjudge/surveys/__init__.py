"""The survey of human raters: sampling their questions, serving their page, and measuring their quality."""
