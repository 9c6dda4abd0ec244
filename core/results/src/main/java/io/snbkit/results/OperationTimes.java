package io.snbkit.results;

/**
 * The measured operations of one type.
 *
 * @param late how many waited for a second or more
 * @param service from the call until its answer
 * @param waiting from when an operation was due until the call
 */
public record OperationTimes(long count, long late, Distribution service, Distribution waiting) {}
