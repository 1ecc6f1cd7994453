"""Live tables: seats, prompts, bot turns and storage. Knows no transport."""
