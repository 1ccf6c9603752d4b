"""Converting the numeric ids used before 1.13, and Bedrock Edition's blocks, to today's Java Edition blocks."""
