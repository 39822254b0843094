"""One function for each thing a person does: permission, rules, ledger, result."""
