package io.snbkit.validation;

import io.snbkit.sdk.operation.Operation;

/** A line of a validation file that the backend got wrong. */
public record Mismatch(long line, Operation<?> operation, Difference difference) {}
