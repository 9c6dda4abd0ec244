package io.snbkit.workload;

/** A distribution of times, in microseconds and to three significant digits. */
public record Latency(
    double mean,
    double min,
    double p50,
    double p90,
    double p95,
    double p99,
    double p999,
    double max,
    double stdDev) {}
