"""Deductions in words: proofs, what each entry proved, contradictions and their repairs."""
