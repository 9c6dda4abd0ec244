package io.snbkit.validation;

import io.snbkit.sdk.operation.Operation;

/**
 * One line of a validation file.
 *
 * @param number counted from 1, blank lines included
 */
record ValidationLine(long number, Operation<?> operation, Object expected) {}
