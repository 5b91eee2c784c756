"""The solver's seat: a person looks for the SVM's answer from both sides, with a line and with weights."""
