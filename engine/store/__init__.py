"""Tables, transactions and the ledger."""
