package io.snbkit.acid.internal.history;

/**
 * Holds one read of a list by a committed transaction.
 *
 * @param reader the position of the transaction in the history
 * @param step the position of the read in its transaction
 * @param appendsBefore how many of the list's appends come before it in the history
 */
@SuppressWarnings("ArrayRecordComponent") // Reads are never compared.
record ListRead(int reader, int step, long[] elements, int appendsBefore) {}
