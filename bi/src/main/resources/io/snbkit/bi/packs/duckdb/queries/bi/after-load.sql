-- Compresses the tables now, so that the first batch does not pay for it.
CHECKPOINT;
