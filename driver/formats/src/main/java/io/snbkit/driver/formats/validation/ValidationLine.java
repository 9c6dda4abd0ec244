package io.snbkit.driver.formats.validation;

import io.snbkit.sdk.operation.Operation;

/**
 * One line of a validation file.
 *
 * @param number the line's number, counted from 1, blank lines included
 */
public record ValidationLine(long number, Operation<?> operation, Object expected) {}
