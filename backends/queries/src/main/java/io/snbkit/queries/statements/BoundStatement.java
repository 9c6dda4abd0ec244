package io.snbkit.queries.statements;

import io.snbkit.sdk.operation.Operation;
import java.util.List;
import java.util.function.Function;

/**
 * A statement whose placeholders are all known.
 *
 * @param executions gives the placeholders' values for each time that an operation runs it
 */
public record BoundStatement(
    Statement statement, Function<Operation<?>, List<List<Object>>> executions) {}
