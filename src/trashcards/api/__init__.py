"""The analysis for programs and notebooks: what ``trashcards`` loads on first use."""
