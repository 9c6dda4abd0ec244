package io.snbkit.workload;

/**
 * The measured operations of one type.
 *
 * @param late how many operations waited for a second or more
 * @param service the time from the call until its answer
 * @param waiting the time from when an operation was due until the call
 */
public record OperationResult(long count, long late, Latency service, Latency waiting) {}
