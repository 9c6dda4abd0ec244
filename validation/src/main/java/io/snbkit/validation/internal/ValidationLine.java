package io.snbkit.validation.internal;

import io.snbkit.sdk.operation.Operation;

/**
 * One line of a validation file.
 *
 * @param number counted from 1, blank lines included
 */
public record ValidationLine(long number, Operation<?> operation, Object expected) {}
