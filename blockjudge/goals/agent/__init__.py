"""The reference agent, after Optimus-1 (arXiv 2408.03615). It never reads the world's rules, only its own memory."""
